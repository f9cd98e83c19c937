//! The store as `localStorage` that several tabs share.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use bevy_pkv::PkvStore;
use wasm_bindgen::closure::Closure;

use super::contents::{Change, Contents, Report};
use crate::{launch::Launch, page, texts::Msg};

/// `bevy_pkv` puts this and a dot before each key.
const PREFIX: &str = "minesweeper";

pub(super) struct Store {
    shared: Rc<RefCell<Shared>>,
    unanswered: usize,
}

#[derive(Default)]
struct Shared {
    contents: Contents,
    /// Kept after a failure, for the next attempt.
    unsaved: VecDeque<Change>,
    set_aside: Vec<String>,
    reports: VecDeque<Report>,
}

impl Store {
    pub(super) fn open(_: &Launch) -> (Self, Contents) {
        // The first save meets any failure again and reports it.
        let contents = open().ok().and_then(|store| Contents::read(&store).ok()).unwrap_or_default();
        let shared = Shared { contents: contents.clone(), ..Shared::default() };
        (Self { shared: Rc::new(shared.into()), unanswered: 0 }, contents)
    }

    /// Each call is answered by one report.
    pub(super) fn send(&mut self, changes: Vec<Change>) {
        self.unanswered += 1;
        self.shared.borrow_mut().unsaved.extend(changes);
        let shared = self.shared.clone();
        page::with_storage_lock(Closure::once_into_js(move || shared.borrow_mut().save()));
    }

    pub(super) fn receive(&mut self) -> Option<Report> {
        self.shared.borrow_mut().reports.pop_front().inspect(|_| self.unanswered -= 1)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.unanswered > 0
    }
}

impl Shared {
    fn save(&mut self) {
        let failure = self.write().err().map(Msg::phrase);
        let keys = std::mem::take(&mut self.set_aside).join(", ");
        let set_aside = (!keys.is_empty()).then(|| Msg::WebStoreDamaged.phrase().text("keys", keys));
        self.reports.push_back(Report { failure, set_aside, ..self.contents.report(&self.unsaved) });
    }

    fn write(&mut self) -> Result<(), Msg> {
        let mut store = open()?;
        if page::take_storage_change() {
            self.contents = Contents::read(&store).map_err(|_| Msg::WebStorageOff)?;
        }
        for key in &self.contents.damaged {
            self.set_aside.push(set_aside(key).ok_or(Msg::WebStorageFull)?);
        }
        self.contents.drop_damaged(&mut store).map_err(|_| Msg::WebStorageFull)?;
        self.contents.damaged.clear();
        if self.unsaved.is_empty() && !page::has_storage_space() {
            return Err(Msg::WebStorageFull);
        }
        while let Some(change) = self.unsaved.front() {
            self.contents.write(&mut store, change).map_err(|_| Msg::WebStorageFull)?;
            self.unsaved.pop_front();
        }
        Ok(())
    }
}

/// `PkvStore` panics at its first use if the browser has storage turned off.
pub(super) fn open() -> Result<PkvStore, Msg> {
    page::has_storage().then(|| PkvStore::new(PREFIX, "")).ok_or(Msg::WebStorageOff)
}

/// Copies a value as it is, and returns the new key, unless there is no space.
pub(super) fn set_aside(key: &str) -> Option<String> {
    page::set_aside(&format!("{PREFIX}.{key}"))
}
