//! The library's options are non-exhaustive, so another crate cannot write them as a struct expression.

/// The type's default, with the given fields set: `options!(CheckOptions { strict, threads: 1 })`.
#[allow(unused_macros)]
macro_rules! options {
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
    ($type:ident { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        let mut options = $type::default();
        $(options.$field = options!(@value $field $($value)?);)*
        options
    }};
}
