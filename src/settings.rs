//! The player's choices.

use bevy::prelude::*;
use minefield::{Millis, Rules, Size};

use crate::{keymap::Keymap, records::Mode};

pub(crate) type Name = arrayvec::ArrayString<40>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Chinese,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Classic,
    Light,
    Dark,
    /// Light or dark, as the system is.
    System,
    Contrast,
    /// The player's own tiles in the classic frame. Where there are none, as in a browser, it is the classic theme.
    Skin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// Animations in the modern theme only, unless the system asks for less motion.
    ByTheme,
    Full,
    Reduced,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    /// The size that was last chosen in the game.
    pub level: Size,
    /// The mode that was last chosen in the game.
    pub mode: Mode,
    pub rules: Rules,
    /// For exported replays. It may be empty.
    pub name: Name,
    pub explain_losses: bool,
    pub show_statistics: bool,
    /// The player has been told that an aid makes a game practice.
    pub knows_practice: bool,
    pub hold_to_question: bool,
    pub negative_counter: bool,
    /// Beginner is 8 × 8.
    pub small_beginner: bool,
    /// How long a finger must rest on a cell to flag it.
    pub long_press: Millis,
    /// Opening and flagging have changed places. Not stored: a game that opens with this on would seem broken.
    pub flag_mode: bool,
    /// Screen pixels to a bitmap's pixel; absent for automatic.
    pub zoom: Option<u8>,
    /// Absent to follow the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub motion: Motion,
    /// In percent; 0 is off.
    pub volume: u8,
    /// On the board, the right button opens and the left flags.
    pub swap_buttons: bool,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Size::BEGINNER,
            mode: Mode::Ordinary,
            rules: Rules::default(),
            name: Name::new(),
            explain_losses: true,
            show_statistics: true,
            knows_practice: false,
            hold_to_question: false,
            negative_counter: false,
            small_beginner: false,
            long_press: 400,
            flag_mode: false,
            zoom: None,
            language: None,
            theme: Theme::Classic,
            motion: Motion::ByTheme,
            volume: 0,
            swap_buttons: false,
            keys: Keymap::default(),
        }
    }
}

impl Settings {
    pub(crate) const MAX_ZOOM: u8 = 4;
    pub(crate) const LONG_PRESSES: [Millis; 5] = [200, 300, 400, 600, 900];

    pub(crate) fn beginner(self) -> Size {
        if self.small_beginner { Size::RANKED_BEGINNER } else { Size::BEGINNER }
    }

    pub(crate) fn is_ranked(self) -> bool {
        self == self.under(Rules::RANKED, true)
    }

    /// The ranked rules, or the defaults if those are in force already.
    pub(crate) fn toggle_ranked(self) -> Self {
        if self.is_ranked() { self.under(Rules::default(), false) } else { self.under(Rules::RANKED, true) }
    }

    /// Question marks are a matter of taste, which the rankings allow.
    fn under(self, mut rules: Rules, small_beginner: bool) -> Self {
        rules.question_marks = self.rules.question_marks;
        Self { rules, small_beginner, ..self }
    }
}
