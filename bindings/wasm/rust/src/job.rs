//! Jobs on puzzle files: they read them piece by piece, and call the listeners among their options.

use std::cell::{Cell, OnceCell};
use std::io::{self, Read, Seek, SeekFrom};

use js_sys::{Array, Function, Uint8Array};
use parlour::publish::{FileDiagnostic, Input};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::argument::Arg;
use crate::error::Result;
use crate::value::{With, file, json};

/// The most bytes that are read between two calls of `onProgress`.
const BLOCK: usize = 1 << 15;

pub struct Job {
    pub options: Arg,
    on_progress: Option<Function>,
    on_diagnostic: Option<Function>,
    diagnostics: Array,
    /// The size of all the files opened.
    total: Cell<u64>,
    thrown: OnceCell<JsValue>,
}

impl Job {
    /// Once a listener has thrown, reading fails, and the caller gets that exception.
    pub fn run(options: Arg, work: impl FnOnce(&Self) -> Result) -> Result {
        let function = |name| {
            let listener = options.field(name).given();
            listener.map(|arg| arg.value().clone().dyn_into().map_err(|_| arg.bad("expected a function")))
        };
        let job = Self {
            on_progress: function("onProgress").transpose()?,
            on_diagnostic: function("onDiagnostic").transpose()?,
            options,
            diagnostics: Array::new(),
            total: Cell::new(0),
            thrown: OnceCell::new(),
        };
        let result = work(&job);
        job.thrown.into_inner().map_or(result, |thrown| Err(thrown.into()))
    }

    pub fn open(&self, source: &Arg) -> Result<File<'_>> {
        self.options.encoding_of(source)?;
        let (bytes, before) = (source.array()?, self.total.get());
        self.total.set(before + u64::from(bytes.length()));
        Ok(File { bytes, position: 0, before, job: self })
    }

    /// Opens a `{ name, bytes }`.
    pub fn input(&self, file: &Arg) -> Result<Input<'_>> {
        Ok(Input::new(file.field("name").text()?, self.open(&file.field("bytes"))?))
    }

    pub fn inputs(&self, files: &Arg) -> Result<Vec<Input<'_>>> {
        files.items()?.iter().map(|file| self.input(file)).collect()
    }

    pub fn progress(&self, arguments: &[JsValue]) -> io::Result<()> {
        self.call(self.on_progress.as_ref(), arguments)
    }

    /// Where the library reports each problem.
    pub fn sink(&self) -> impl Fn(FileDiagnostic) -> parlour::Result<()> {
        |diagnostic| {
            let diagnostic = json(&diagnostic);
            self.diagnostics.push(&diagnostic);
            Ok(self.call(self.on_diagnostic.as_ref(), &[diagnostic])?)
        }
    }

    /// The report, with all that went to the sink.
    pub fn finish(&self, report: &impl Serialize) -> JsValue {
        json(report).with("diagnostics", &self.diagnostics)
    }

    /// The same for a job that writes a file, with its `bytes`.
    pub fn write<R: Serialize>(&self, work: impl FnOnce(&mut Vec<u8>) -> Result<R>) -> Result {
        let mut out = Vec::new();
        Ok(self.finish(&work(&mut out)?).with("bytes", file(&out)))
    }

    fn call(&self, listener: Option<&Function>, arguments: &[JsValue]) -> io::Result<()> {
        if let (Some(listener), None) = (listener, self.thrown.get())
            && let Err(thrown) = listener.apply(&JsValue::UNDEFINED, &Array::from_iter(arguments))
        {
            self.thrown.get_or_init(|| thrown);
        }
        self.thrown.get().map_or(Ok(()), |_| Err(io::Error::other("the caller has stopped the job")))
    }
}

/// A file that stays in JavaScript's memory, so that the module's does not grow with its size.
pub struct File<'a> {
    bytes: Uint8Array,
    position: u64,
    /// The size of the files opened before it.
    before: u64,
    job: &'a Job,
}

impl Read for File<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = u64::from(self.bytes.length()).saturating_sub(self.position);
        let length = buffer.len().min(left as usize).min(BLOCK);
        if length > 0 {
            let start = self.position as u32;
            self.bytes.subarray(start, start + length as u32).copy_to(&mut buffer[..length]);
            self.position += length as u64;
            let progress = [self.before + self.position, self.job.total.get()];
            self.job.progress(&progress.map(|bytes| (bytes as f64).into()))?;
        }
        Ok(length)
    }
}

impl Seek for File<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => u64::from(self.bytes.length()).checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
