//! The objects of a PDF file. They go out as they are made, so only their offsets stay in memory.

use std::io::{BufWriter, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Chunk, Filter, Ref, Settings};

use crate::Result;

pub(super) struct Objects<'a> {
    out: BufWriter<&'a mut dyn Write>,
    written: u64,
    /// Of each object, by its number less one.
    offsets: Vec<u64>,
    encoder: ZlibEncoder<Vec<u8>>,
}

impl<'a> Objects<'a> {
    pub fn start(out: &'a mut dyn Write) -> Result<Self> {
        let encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
        let mut objects = Self { out: BufWriter::new(out), written: 0, offsets: Vec::new(), encoder };
        objects.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")?;
        Ok(objects)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.written += bytes.len() as u64;
        Ok(self.out.write_all(bytes)?)
    }

    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Writes the one object, numbered `id`, that `build` puts into a chunk.
    pub fn put(&mut self, id: Ref, build: impl FnOnce(&mut Chunk)) -> Result<()> {
        let mut chunk = Chunk::with_settings(Settings { pretty: false });
        build(&mut chunk);
        self.offsets[id.get() as usize - 1] = self.written;
        self.write(chunk.as_bytes())
    }

    pub fn add(&mut self, build: impl FnOnce(&mut Chunk, Ref)) -> Result<Ref> {
        let id = self.reserve();
        self.put(id, |chunk| build(chunk, id)).map(|()| id)
    }

    pub fn deflated(&mut self, bytes: &[u8]) -> Result<Vec<u8>> {
        self.encoder.write_all(bytes)?;
        Ok(self.encoder.reset(Vec::new())?)
    }

    pub fn add_stream(&mut self, bytes: &[u8]) -> Result<Ref> {
        let deflated = self.deflated(bytes)?;
        self.add(|chunk, id| {
            chunk.stream(id, &deflated).filter(Filter::FlateDecode);
        })
    }

    pub fn finish(mut self, catalog: Ref, info: Option<Ref>) -> Result<()> {
        let size = self.offsets.len() + 1;
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in &self.offsets {
            write!(self.out, "{offset:010} 00000 n\r\n")?;
        }
        let info = info.map(|info| format!("/Info {} 0 R", info.get())).unwrap_or_default();
        writeln!(self.out, "trailer\n<</Size {size}/Root {} 0 R{info}>>", catalog.get())?;
        writeln!(self.out, "startxref\n{}\n%%EOF", self.written)?;
        Ok(self.out.flush()?)
    }
}
