//! How a puzzle comes by the credits around it.

use super::{Credits, Property};

impl Credits {
    /// All that covers a puzzle with these credits in a file with those of `file`: for each property its own values,
    /// or else the file's. With `title_is_source` the file's title is added to the sources instead.
    pub(crate) fn under(&self, file: &Self, title_is_source: bool) -> Self {
        let mut all = self.clone();
        for (property, value) in file.iter() {
            if self.get(property).is_empty() && !(title_is_source && property == Property::Title) {
                all.add(property, value);
            }
        }
        for title in file.get(Property::Title).iter().filter(|_| title_is_source) {
            if !all.get(Property::Title).contains(title) && !all.get(Property::Source).contains(title) {
                all.add(Property::Source, title);
            }
        }
        all
    }

    /// Takes each property of `outer` that is missing here. A licence does not pass from one author to another.
    pub(crate) fn inherit(&mut self, outer: &Self) {
        if outer.is_empty() {
            return;
        }
        let (own, other) = (self.get(Property::Creator), outer.get(Property::Creator));
        let has_other_author = !own.is_empty() && !other.is_empty() && own != other;
        for property in
            Property::all().filter(|&property| !(has_other_author && property == Property::Rights))
        {
            if self.get(property).is_empty() {
                outer.get(property).iter().for_each(|value| self.add(property, value));
            }
        }
    }
}
