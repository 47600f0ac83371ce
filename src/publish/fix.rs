//! Applying the fixes of a pack's diagnostics.

use super::files::{not_a_pack, read_head};
use super::input::Input;
use super::validate::has_pack_tags;
use crate::spp::{Fixer, Fixes};
use crate::{Encoding, Result};

/// A file before and after its fixes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixed {
    /// What was fixed.
    pub fixes: Fixes,
    /// Its bytes as they were read.
    pub before: Vec<u8>,
    /// Its bytes with the fixes.
    pub after: Vec<u8>,
}

/// Fixes the pack in `input`, or gives `None` if nothing changes. An archive or a file of another format is left alone.
///
/// A stream cannot be read again, so its bytes come back even if they are unchanged.
///
/// # Errors
/// A failure to read, and those of [`Fixer::fix`].
pub fn fix(input: &Input, fixer: &mut Fixer) -> Result<Option<Fixed>> {
    let name = input.has_name.then(|| input.path());
    input.read(|source| {
        let mut before = read_head(source)?;
        let is_pack = not_a_pack(&before).is_none() && has_pack_tags(&Encoding::default().decode(&before).0);
        let is_stream = source.rewind().is_err();
        if !is_stream {
            if !is_pack || !fixer.may_change(source)? {
                return Ok(None);
            }
            source.rewind()?;
            before.clear();
        }
        source.read_to_end(&mut before)?;
        let (after, fixes) = if is_pack {
            fixer.fix_with(name, &before, Encoding::default())?
        } else {
            (before.clone(), Fixes::default())
        };
        Ok((is_stream || fixes.fixed > 0).then_some(Fixed { fixes, before, after }))
    })
}
