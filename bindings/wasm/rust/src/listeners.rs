//! Long jobs: they read their files piece by piece, and call the listeners among their options.

use std::cell::{Cell, OnceCell};
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

use js_sys::{Array, Function, Uint8Array};
use parlour::diagnostic::Diagnostic;
use wasm_bindgen::prelude::*;

use crate::argument::Arg;
use crate::error::Result;
use crate::value::{With, json};

/// The most bytes that are read between two calls of `onProgress`.
const BLOCK: usize = 1 << 15;

/// Runs `job`. Once a listener has thrown, reading fails, and the caller gets that exception.
pub fn listen(options: &Arg, job: impl FnOnce(&Listeners) -> Result) -> Result {
    let function = |name| {
        let listener = options.field(name).given();
        listener.map(|arg| arg.value().clone().dyn_into().map_err(|_| arg.bad("expected a function")))
    };
    let listeners = Listeners(Rc::new(State {
        on_progress: function("onProgress").transpose()?,
        on_diagnostic: function("onDiagnostic").transpose()?,
        ..State::default()
    }));
    let result = job(&listeners);
    listeners.0.thrown.get().map_or(result, |thrown| Err(thrown.clone().into()))
}

#[derive(Clone, Default)]
pub struct Listeners(Rc<State>);

#[derive(Default)]
struct State {
    on_progress: Option<Function>,
    on_diagnostic: Option<Function>,
    /// The size of all the files opened.
    total: Cell<u64>,
    thrown: OnceCell<JsValue>,
}

impl Listeners {
    pub fn open(&self, source: &Arg) -> Result<File> {
        let (bytes, before) = (source.array()?, self.0.total.get());
        self.0.total.set(before + u64::from(bytes.length()));
        Ok(File { bytes, position: 0, before, listeners: self.clone() })
    }

    /// Opens a list of `{ name, bytes }`.
    pub fn open_all(&self, files: &Arg) -> Result<Vec<(String, File)>> {
        let open = |file: &Arg| Ok((file.field("name").text()?, self.open(&file.field("bytes"))?));
        files.items()?.iter().map(open).collect()
    }

    pub fn progress(&self, arguments: &[JsValue]) -> io::Result<()> {
        self.call(self.0.on_progress.as_ref(), arguments)
    }

    pub fn diagnostic(&self, file: &str, diagnostic: &Diagnostic) -> parlour::Result<()> {
        Ok(self.call(self.0.on_diagnostic.as_ref(), &[json(diagnostic).with("file", file)])?)
    }

    fn call(&self, listener: Option<&Function>, arguments: &[JsValue]) -> io::Result<()> {
        if let (Some(listener), None) = (listener, self.0.thrown.get())
            && let Err(thrown) = listener.apply(&JsValue::UNDEFINED, &Array::from_iter(arguments))
        {
            self.0.thrown.get_or_init(|| thrown);
        }
        self.0.thrown.get().map_or(Ok(()), |_| Err(io::Error::other("the caller has stopped the job")))
    }
}

/// A file that stays in JavaScript's memory, so that the module's does not grow with its size.
#[derive(Clone)]
pub struct File {
    bytes: Uint8Array,
    position: u64,
    /// The size of the files opened before it.
    before: u64,
    listeners: Listeners,
}

impl File {
    /// Opens a file for a job that has no listeners.
    pub fn open(source: &Arg) -> Result<Self> {
        Listeners::default().open(source)
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = u64::from(self.bytes.length()).saturating_sub(self.position);
        let length = buffer.len().min(left as usize).min(BLOCK);
        if length > 0 {
            let start = self.position as u32;
            self.bytes.subarray(start, start + length as u32).copy_to(&mut buffer[..length]);
            self.position += length as u64;
            let progress = [self.before + self.position, self.listeners.0.total.get()];
            self.listeners.progress(&progress.map(|bytes| (bytes as f64).into()))?;
        }
        Ok(length)
    }
}

impl Seek for File {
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
