//! The history is stored in pages, which bounds what one save rewrites.

use std::io;

use super::{
    forms::{Format, Found, StorableEntry, StoredEntry},
    values::Values,
};

pub(super) const PAGE: Format = Format { upgrades: &[] };
pub(super) const PAGE_LENGTH: usize = 64;

/// A run of numbered pages. The first missing page ends it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Series {
    /// Release 0.1.0 reads these pages too.
    Original,
    /// These pages have every entry that release 0.1.0 would take for damage.
    Later,
}

impl Series {
    pub(super) const ALL: [Self; 2] = [Self::Original, Self::Later];

    pub(super) fn of<E: StorableEntry>(entry: &StoredEntry<E>) -> Self {
        if entry.understood.as_ref().is_some_and(E::is_known_to_first_release) { Self::Original } else { Self::Later }
    }

    pub(super) fn key(self, number: usize) -> String {
        match self {
            Self::Original => format!("history/{number}"),
            Self::Later => format!("entries/{number}"),
        }
    }
}

pub(super) struct Page {
    pub series: Series,
    pub number: usize,
    pub found: Found,
}

/// Reads every page, in the order of the history.
pub(super) fn read_pages(values: &impl Values) -> impl Iterator<Item = io::Result<Page>> {
    Series::ALL.into_iter().flat_map(move |series| {
        let read = move |number| Ok(Page { series, number, found: values.read(&series.key(number), &PAGE)? });
        (0..).map(read).take_while(|page| !matches!(page, Ok(Page { found: Found::Nothing, .. })))
    })
}
