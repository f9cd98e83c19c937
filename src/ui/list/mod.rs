//! A list that may be very long, as plain data. It holds only the rows that are in view.

mod draw;
mod input;

use crate::{
    app::{Action, Phrase},
    ui::Handler,
};
pub(super) use draw::spawn_list;
pub(super) use input::{follow_pointer, scrolling_by_key};

#[derive(Clone, PartialEq)]
pub(crate) struct List {
    pub columns: Vec<ListColumn>,
    /// The rows of [`ListPlace::rows`].
    pub rows: Vec<ListRow>,
    pub place: ListPlace,
    /// What shows in place of the rows if there are none.
    pub if_empty: Phrase,
    /// A small line under the rows.
    pub footer: Option<Phrase>,
    /// It is given the new [`ListPlace::top`].
    pub on_scroll: Handler<f32, Action>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ListColumn {
    pub heading: Phrase,
    /// The button that sorts by this column, as an index into the form's controls.
    pub control: Option<usize>,
    /// It is present while the list is sorted by this column.
    pub order: Option<SortOrder>,
    /// The columns share the width in proportion to this.
    pub width: f32,
    /// Figures keep to the right.
    pub has_figures: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SortOrder {
    Rising,
    Falling,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ListRow {
    pub cells: Vec<Phrase>,
    /// On a narrow screen, this second line has what the columns have no room for.
    pub note: Option<Phrase>,
    /// The whole row is this button, as an index into the form's controls.
    pub control: usize,
    pub weight: RowWeight,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RowWeight {
    Faint,
    Plain,
    Gold,
}

/// How far a list is scrolled. Every length is in rows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ListPlace {
    pub(super) top: f32,
    pub(super) in_view: f32,
    pub(super) total: usize,
}

impl ListPlace {
    pub(super) fn new(top: f32, in_view: f32, total: usize) -> Self {
        let place = Self { top, in_view, total };
        Self { top: top.clamp(0.0, place.hidden()), ..place }
    }

    /// The rows that show, wholly or in part.
    pub(crate) fn rows(self) -> std::ops::Range<usize> {
        self.top as usize..((self.top + self.in_view).ceil() as usize).min(self.total)
    }

    pub(super) fn hidden(self) -> f32 {
        (self.total as f32 - self.in_view).max(0.0)
    }
}

impl List {
    pub(super) fn scroll_to(&self, top: f32) -> Action {
        self.on_scroll.call(top.clamp(0.0, self.place.hidden()))
    }
}
