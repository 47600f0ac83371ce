//! What parlour uses of `unicode-normalization`, with JavaScript's tables. `text.ts` is the other side.

// The host writes at most `room` bytes, and its reads are checked against the memory's bounds.
#[link(wasm_import_module = "text")]
unsafe extern "C" {
    safe fn normalize(form: Form, text: *const u8, length: usize, out: *mut u8, room: usize) -> usize;
    safe fn is_mark(character: u32) -> bool;
}

#[repr(u32)]
enum Form {
    Nfc,
    Nfd,
    Nfkd,
}

/// No form makes UTF-8 longer by a greater factor.
const GROWTH: usize = 11;

type Characters = std::vec::IntoIter<core::primitive::char>;

pub trait UnicodeNormalization: Sized {
    fn into_string(self) -> String;

    fn nfc(self) -> Characters {
        normalized(Form::Nfc, self.into_string())
    }

    fn nfd(self) -> Characters {
        normalized(Form::Nfd, self.into_string())
    }

    fn nfkd(self) -> Characters {
        normalized(Form::Nfkd, self.into_string())
    }
}

impl UnicodeNormalization for &str {
    fn into_string(self) -> String {
        self.to_owned()
    }
}

impl<const N: usize> UnicodeNormalization for std::array::IntoIter<core::primitive::char, N> {
    fn into_string(self) -> String {
        self.collect()
    }
}

fn normalized(form: Form, mut text: String) -> Characters {
    if !text.is_ascii() {
        let mut out = vec![0; text.len() * GROWTH];
        let length = normalize(form, text.as_ptr(), text.len(), out.as_mut_ptr(), out.len());
        text = String::from_utf8_lossy(&out[..length]).into_owned();
    }
    text.chars().collect::<Vec<_>>().into_iter()
}

pub mod char {
    pub fn is_combining_mark(character: char) -> bool {
        !character.is_ascii() && super::is_mark(character.into())
    }
}
