//! Memory that is handed to C.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_char;
use std::fmt::Display;
use std::ptr;

/// Owns the texts and arrays that a C struct points to. They never move.
#[derive(Default)]
pub struct Arena(RefCell<Vec<Box<dyn Any>>>);

impl Arena {
    pub fn list<T: 'static>(&self, items: impl IntoIterator<Item = T>) -> *const T {
        self.keep(items.into_iter().collect())
    }

    /// A NUL would cut the text short unseen, so it becomes U+FFFD.
    pub fn text(&self, text: impl Display) -> *const c_char {
        let mut bytes = text.to_string().replace('\0', "\u{fffd}").into_bytes();
        bytes.push(0);
        self.keep(bytes).cast()
    }

    pub fn optional(&self, text: Option<impl Display>) -> *const c_char {
        text.map_or(ptr::null(), |text| self.text(text))
    }

    fn keep<T: 'static>(&self, items: Vec<T>) -> *const T {
        if items.is_empty() {
            return ptr::null();
        }
        let start = items.as_ptr();
        self.0.borrow_mut().push(Box::new(items));
        start
    }
}

/// C sees only the first field, whose address is that of the whole.
#[repr(C)]
struct Published<T> {
    view: T,
    arena: Arena,
}

/// Gives C a plain struct, together with all that it points to.
pub fn publish<T>(build: impl FnOnce(&Arena) -> T) -> *mut T {
    let arena = Arena::default();
    Box::into_raw(Box::new(Published { view: build(&arena), arena })).cast()
}

/// # Safety
/// `view` is NULL, or came from [`publish`] and is not used again.
pub unsafe fn free<T>(view: *mut T) {
    if !view.is_null() {
        // SAFETY: `publish` made it from a box of this type.
        drop(unsafe { Box::from_raw(view.cast::<Published<T>>()) });
    }
}

/// ASCII `text` of less than `N` characters, for a `char` array inside a struct.
pub fn inline<const N: usize>(text: impl Display) -> [c_char; N] {
    let text = text.to_string();
    assert!(text.len() < N, "`{text}` does not fit in {N} bytes");
    std::array::from_fn(|index| text.as_bytes().get(index).map_or(0, |&byte| byte as c_char))
}

/// The content of a file. It does not end with a NUL.
#[repr(C)]
pub struct Bytes {
    pub data: *const u8,
    pub length: usize,
}

impl Bytes {
    pub fn publish(bytes: Vec<u8>) -> *mut Self {
        publish(|arena| Self { length: bytes.len(), data: arena.keep(bytes) })
    }
}

/// Frees a file's content.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_bytes_free(bytes: *mut Bytes) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(bytes) }
}
