//! Reading packs.

use std::ffi::{c_char, c_void};
use std::fs::File;
use std::mem::MaybeUninit;

use parlour::spp;

use crate::arguments::{Text, content};
use crate::error::{Error, produce};
use crate::results::{Arena, free, publish};
use crate::sudoku::Grid;

/// One line of the credits. A property may repeat.
#[repr(C)]
pub struct Credit {
    /// Its name in Dublin Core, such as "title", "creator" or "rights".
    pub property: *const c_char,
    pub value: *const c_char,
}

/// One puzzle of a pack.
#[repr(C)]
pub struct Puzzle {
    /// The clues.
    pub grid: Grid,
    /// From 1 to 10, or 0 if the pack gives none.
    pub rating: u8,
    /// Who made this puzzle, where the pack credits it apart.
    pub credits: *const Credit,
    pub credit_count: usize,
}

/// A pack of Sudoku puzzles.
#[repr(C)]
pub struct Pack {
    /// In the order in which they are played.
    pub puzzles: *const Puzzle,
    pub puzzle_count: usize,
    /// Who made the pack, titles first.
    pub credits: *const Credit,
    pub credit_count: usize,
}

fn credits(credits: &spp::Credits, arena: &Arena) -> *const Credit {
    let credit = |(property, value)| Credit { property: arena.text(property), value: arena.text(value) };
    arena.list(credits.iter().map(credit))
}

impl Pack {
    fn publish(pack: &spp::Pack) -> *mut Self {
        publish(|arena| Self {
            puzzles: arena.list(pack.puzzles.iter().map(|puzzle| Puzzle {
                grid: puzzle.grid.into(),
                rating: puzzle.rating.map_or(0, |rating| rating.get()),
                credits: credits(&puzzle.credits, arena),
                credit_count: puzzle.credits.iter().count(),
            })),
            puzzle_count: pack.puzzles.len(),
            credits: credits(&pack.credits, arena),
            credit_count: pack.credits.iter().count(),
        })
    }
}

/// Reads a pack from memory. It stops at the first error and solves nothing; parlour_validate is thorough.
/// You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_pack_read(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<*mut Pack>>,
) -> *mut Error {
    produce(out, || {
        // SAFETY: the caller lends `length` bytes for the call.
        let bytes = unsafe { content(bytes, length) }?;
        Ok(Pack::publish(&spp::Pack::read(bytes)?))
    })
}

/// Does parlour_pack_read on a file. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pack_open(path: Text, out: Option<&mut MaybeUninit<*mut Pack>>) -> *mut Error {
    produce(out, || {
        let path = path.required("path")?;
        let pack = File::open(path).map_err(parlour::Error::from).and_then(spp::Pack::read);
        Ok(Pack::publish(&pack.map_err(|error| error.in_file(path))?))
    })
}

/// Frees a pack with its puzzles and credits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_pack_free(pack: *mut Pack) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(pack) }
}
