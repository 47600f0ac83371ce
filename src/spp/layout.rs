//! The standard layout of a pack: UTF-8, LF, one item a line, three spaces a level.

use std::io::{self, Write};

use crate::sudoku::{Grid, Rating};

const INDENT: usize = 3;
/// A line end and the deepest indentation, which is that of a credit's value.
const LINE_START: &str = "\n         ";

/// Writes lines without their ends, so that a comment can still join the last one.
#[derive(Debug)]
pub(super) struct Layout<W> {
    pub out: W,
    depth: usize,
}

impl<W: Write> Layout<W> {
    pub fn begin(mut out: W) -> io::Result<Self> {
        out.write_all(br#"<?xml version="1.0" encoding="utf-8"?>"#)?;
        Ok(Self { out, depth: 0 })
    }

    /// For text that will stand at `depth` in another layout.
    pub fn fragment(out: W, depth: usize) -> Self {
        Self { out, depth }
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        self.append(&LINE_START[..LINE_START.len().min(1 + self.depth * INDENT)])?;
        self.append(text)
    }

    pub fn append(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    /// `attributes` is empty or starts with a space.
    pub fn open(&mut self, name: &str, attributes: &str) -> io::Result<()> {
        self.line(&format!("<{name}{attributes}>"))?;
        self.depth += 1;
        Ok(())
    }

    pub fn close(&mut self, name: &str) -> io::Result<()> {
        self.depth = self.depth.saturating_sub(1);
        self.line(&format!("</{name}>"))
    }

    pub fn open_group(&mut self, rating: Option<Rating>, attributes: &str) -> io::Result<()> {
        let rating = rating.map(|rating| format!(r#" rating="{rating}""#)).unwrap_or_default();
        self.open("puzzles", &(rating + attributes))
    }

    pub fn puzzle(&mut self, grid: &Grid, attributes: &str) -> io::Result<()> {
        if attributes.is_empty() {
            return self.bare_puzzle(grid);
        }
        self.line(&format!("<puzzle{attributes}>"))?;
        self.out.write_all(&grid.to_ascii(b'.'))?;
        self.append("</puzzle>")
    }

    /// Nearly every line of a large pack, and so made in one write.
    #[inline]
    pub fn bare_puzzle(&mut self, grid: &Grid) -> io::Result<()> {
        const START: &[u8] = b"\n      <puzzle>";
        const END: &[u8] = b"</puzzle>";
        let mut line = [0; START.len() + 81 + END.len()];
        line[..START.len()].copy_from_slice(START);
        line[START.len()..][..81].copy_from_slice(&grid.to_ascii(b'.'));
        line[START.len() + 81..].copy_from_slice(END);
        self.out.write_all(&line)
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.append("\n")?;
        self.out.flush()?;
        Ok(self.out)
    }
}
