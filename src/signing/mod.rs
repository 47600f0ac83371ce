//! Keys, codes and signed JSON.
