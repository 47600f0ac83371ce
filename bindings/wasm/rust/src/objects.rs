//! The decks, games and tables that JavaScript knows by their handles.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::json::{Failure, Json, Result};

pub type Shared<T> = Rc<RefCell<T>>;

#[derive(Default)]
struct Objects {
    by_handle: BTreeMap<u64, Rc<dyn Any>>,
    last_handle: u64,
}

thread_local! {
    static OBJECTS: RefCell<Objects> = RefCell::default();
}

/// Keeps `object` until it is freed, and gives its handle, which is never given again.
pub fn keep(object: impl Any) -> Json {
    let object: Rc<dyn Any> = Rc::new(RefCell::new(object));
    Json::of(&insert(object))
}

fn insert(object: Rc<dyn Any>) -> u64 {
    OBJECTS.with_borrow_mut(|objects| {
        objects.last_handle += 1;
        objects.by_handle.insert(objects.last_handle, object);
        objects.last_handle
    })
}

pub fn find<T: Any>(handle: u64) -> Result<Shared<T>> {
    let object = OBJECTS.with_borrow(|objects| objects.by_handle.get(&handle).cloned());
    let object = object.ok_or_else(|| Failure::bad_argument("the object has been freed"))?;
    object.downcast().map_err(|_| Failure::bad_argument("the object is of another kind"))
}

pub fn free(handle: u64) {
    OBJECTS.with_borrow_mut(|objects| objects.by_handle.remove(&handle));
}
