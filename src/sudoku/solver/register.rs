//! Makes lanes of a vector register.

/// Declares a private type that implements `Lanes` with the given intrinsics.
///
/// Its user must see to it that the type is only used where the CPU has their instructions.
macro_rules! register_lanes {
    (
        $name:ident($register:ty; $count:literal),
        splat: |$value:ident| $splat:expr,
        equal_lanes: |$left:ident, $right:ident| $equal_lanes:expr,
        $($operator:ident::$method:ident: $intrinsic:ident),*;
        $($shift:ident::$shift_method:ident: |$shifted:ident, $bits:ident| $shift_body:expr),*
    ) => {
        #[derive(Clone, Copy)]
        struct $name($register);

        const _: () = assert!(size_of::<$register>() == size_of::<[u32; $count]>());

        impl Lanes for $name {
            const COUNT: usize = $count;

            #[inline(always)]
            fn splat($value: u32) -> Self {
                // SAFETY: the macro's user vouches for the CPU.
                Self(unsafe { $splat })
            }

            #[inline(always)]
            fn lanes(&self) -> &[u32] {
                // SAFETY: the register is as large as the array, and at least as aligned.
                unsafe { &*(&raw const self.0).cast::<[u32; $count]>() }
            }

            #[inline(always)]
            fn lanes_mut(&mut self) -> &mut [u32] {
                // SAFETY: as in `lanes`, and any bits are valid in both types.
                unsafe { &mut *(&raw mut self.0).cast::<[u32; $count]>() }
            }

            #[inline(always)]
            fn equal_lanes(self, other: Self) -> LaneSet {
                let ($left, $right) = (self.0, other.0);
                // SAFETY: the macro's user vouches for the CPU.
                unsafe { $equal_lanes }
            }
        }

        impl std::ops::Not for $name {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }

        $(impl std::ops::$operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the macro's user vouches for the CPU.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*

        $(impl std::ops::$shift<u32> for $name {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, $bits: u32) -> Self {
                let $shifted = self.0;
                // SAFETY: the macro's user vouches for the CPU.
                Self(unsafe { $shift_body })
            }
        })*
    };
}

pub(super) use register_lanes;
