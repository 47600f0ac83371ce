//! The shape that every game's refusals have.

/// Declares a game's `Refusal` by each variant's facts and message. A variant has the name of its `Code`.
macro_rules! refusals {
    (
        $(#[$about:meta])*
        pub enum Refusal {
            $($variant:ident $({ $($fact:ident: $type:ty),+ })? => $message:literal $(, $name:ident = $text:expr)*;)+
        }
    ) => {
        $(#[$about])*
        ///
        /// In JSON, `reason` is its code, and its facts stand beside that.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(tag = "reason", rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's message explains its facts")]
        pub enum Refusal {
            $(#[doc = $message] $variant $({ $($fact: $type),+ })?,)+
        }

        impl Refusal {
            /// A stable kebab-case name for this kind of refusal.
            pub fn code(&self) -> &'static str {
                self.kind().name()
            }

            fn kind(&self) -> $crate::diagnostic::Code {
                match self {
                    $(Self::$variant { .. } => $crate::diagnostic::Code::$variant,)+
                }
            }
        }

        impl std::fmt::Display for Refusal {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self.clone() {
                    $(Self::$variant $({ $($fact),+ })? => write!(f, $message $(, $name = $text)*),)+
                }
            }
        }

        impl std::error::Error for Refusal {}

        impl From<Refusal> for $crate::Error {
            fn from(refusal: Refusal) -> Self {
                Self::new(refusal.kind(), refusal.to_string())
            }
        }
    };
}

pub(super) use refusals;
