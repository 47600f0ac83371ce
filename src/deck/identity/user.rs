//! The person who acts.

use super::{Issuer, Registration, Trust};

/// A registration, unless they are a guest, and the issuers whom they trust. The default is a guest who trusts nobody.
#[derive(Debug, Default)]
pub struct User {
    registration: Option<Registration>,
    trust: Trust,
}

impl User {
    /// A registered user trusts their own issuer.
    pub fn new(registration: Option<Registration>) -> Self {
        Self { trust: registration.as_ref().map(Trust::from).unwrap_or_default(), registration }
    }

    /// Trusts one more issuer.
    pub fn add_issuer(&mut self, issuer: &Issuer) {
        self.trust.add(issuer);
    }

    /// `None` for a guest.
    pub fn registration(&self) -> Option<&Registration> {
        self.registration.as_ref()
    }

    /// The issuers whose certificates count for them.
    pub fn trust(&self) -> &Trust {
        &self.trust
    }
}
