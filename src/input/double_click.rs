//! Swallows the second half of a double click or tap, if the first half has changed what lies under it.
//!
//! Otherwise a double click on a dialog's OK, or on a paused board, would also open the cell beneath.

use bevy::prelude::*;
use minefield::Millis;

use super::hit_test::{Hit, HitTest};
use crate::{app::Phrase, ui::Target};

/// The longest gap between the halves of a double click.
const GAP: Millis = 500;

/// What a press lands on, told apart only as far as a click can replace one with another.
#[derive(Clone, PartialEq)]
enum Surface {
    Game(Hit),
    Bar,
    Tools,
    /// A card, with its title.
    Card(Option<Phrase>),
    Menu,
    /// A dialog, with its title.
    Dialog(Option<Phrase>),
    /// Whatever lies beside an open menu or dialog.
    Backdrop,
}

#[derive(Resource, Default)]
pub(super) struct LastClick(Option<PastClick>);

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub pixel: IVec2,
    pub hit: Hit,
    /// How far away a second press still belongs to this one, in physical pixels.
    pub reach: f32,
}

struct PastClick {
    surface: Surface,
    press: Press,
    time: Millis,
}

impl LastClick {
    /// Notes a press of the main button or of a finger, and returns whether it must be swallowed.
    pub(super) fn swallows_press(&mut self, hit_test: &HitTest, press: Press, now: Millis) -> bool {
        let surface = Surface::under(hit_test, press);
        self.note_move(press.pixel);
        let is_stray = self.0.as_ref().is_some_and(|last| now - last.time < GAP && last.surface != surface);
        // Only one press is swallowed, so a player who goes on clicking quickly is not locked out.
        self.0 = Some(PastClick { surface, press, time: now });
        is_stray
    }

    /// The gap counts from the release, however long the button was down.
    pub(super) fn note_release(&mut self, now: Millis) {
        self.0.iter_mut().for_each(|last| last.time = now);
    }

    /// A pointer that has moved away is aimed at something new.
    pub(super) fn note_move(&mut self, pixel: IVec2) {
        self.0.take_if(|last| last.press.pixel.as_vec2().distance(pixel.as_vec2()) > last.press.reach);
    }
}

impl Surface {
    fn under(hit_test: &HitTest, press: Press) -> Self {
        let overlay = &hit_test.overlay;
        match hit_test.targets.at(press.pixel) {
            Some(Target::Bar | Target::Title(_)) => Self::Bar,
            Some(Target::Menu { .. } | Target::Item { .. }) if !overlay.menus.is_empty() => Self::Menu,
            Some(target) if target.is_in_dialog() && overlay.menus.is_empty() => {
                Self::Dialog(overlay.dialog.as_ref().map(|open| open.form.title.clone()))
            }
            _ if overlay.is_open() => Self::Backdrop,
            Some(Target::Strip | Target::Tool(_)) => Self::Tools,
            Some(_) => Self::Card(hit_test.cards.shown().map(|card| card.title.clone())),
            None => Self::Game(press.hit),
        }
    }
}
