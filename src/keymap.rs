//! Which key does what.

use bevy::prelude::*;

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    Up,
    Down,
    Left,
    Right,
    Open,
    Flag,
    Chord,
    Region,
    NewGame,
    Beginner,
    Intermediate,
    Expert,
    Pause,
    Swap,
    Status,
    Keys,
    Hint,
    Odds,
    Undo,
    Retry,
    Review,
    ZoomIn,
    ZoomOut,
    Fit,
    FullScreen,
}

/// Each usage in its order, with its stored name and the names of its usual keys.
const DEFAULTS: [(Usage, &str, &str); 25] = [
    (Usage::Up, "up", "ArrowUp w"),
    (Usage::Down, "down", "ArrowDown s"),
    (Usage::Left, "left", "ArrowLeft a"),
    (Usage::Right, "right", "ArrowRight d"),
    (Usage::Open, "open", "Space Enter"),
    (Usage::Flag, "flag", "f"),
    (Usage::Chord, "chord", "c"),
    (Usage::Region, "region", "b"),
    (Usage::NewGame, "new-game", "F2 n"),
    (Usage::Beginner, "beginner", "F5 1"),
    (Usage::Intermediate, "intermediate", "F6 2"),
    (Usage::Expert, "expert", "F7 3"),
    (Usage::Pause, "pause", "p"),
    (Usage::Swap, "swap", "x"),
    (Usage::Status, "status", "i"),
    (Usage::Keys, "keys", "k"),
    (Usage::Hint, "hint", "h"),
    (Usage::Odds, "odds", "o"),
    (Usage::Undo, "undo", "u"),
    (Usage::Retry, "retry", "r"),
    (Usage::Review, "review", "v"),
    (Usage::ZoomIn, "zoom-in", "+ ="),
    (Usage::ZoomOut, "zoom-out", "-"),
    (Usage::Fit, "fit", "0"),
    (Usage::FullScreen, "full-screen", "F11"),
];

/// The keys that print nothing and may be bound. The menus keep F1, F10, Tab, Escape and Delete.
const NAMED: [KeyCode; 21] = {
    use KeyCode::*;
    [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Home, End, PageUp, PageDown, Insert, F2, F3, F4, F5,
        F6, F7, F8, F9, F11, F12,
    ]
};

impl Usage {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.into_iter().map(|(usage, ..)| usage)
    }

    pub(crate) fn name(self) -> &'static str {
        DEFAULTS[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A sign of ASCII, in lower case.
    Printed(u8),
    /// A place in [`NAMED`].
    Named(u8),
}

impl Key {
    pub(crate) fn printed(sign: char) -> Option<Self> {
        sign.is_ascii_graphic().then(|| Self::Printed(sign.to_ascii_lowercase() as u8))
    }

    pub(crate) fn named(code: KeyCode) -> Option<Self> {
        let code = if code == KeyCode::NumpadEnter { KeyCode::Enter } else { code };
        NAMED.iter().position(|&named| named == code).map(|place| Self::Named(place as u8))
    }

    pub(crate) fn code(self) -> Option<KeyCode> {
        if let Self::Named(place) = self { Some(NAMED[usize::from(place)]) } else { None }
    }

    /// Its stored name.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Printed(sign) => char::from(sign).to_string(),
            Self::Named(place) => format!("{:?}", NAMED[usize::from(place)]),
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let named = || NAMED.into_iter().filter_map(Self::named).find(|key| key.name() == name);
        name.parse().map_or_else(|_| named(), Self::printed)
    }

    /// Whether a browser has a use of its own for it, as F5 reloads the page.
    pub(crate) fn is_browsers(self) -> bool {
        use KeyCode::*;
        matches!(self.code(), Some(F3 | F4 | F5 | F8 | F9 | F11 | F12))
    }
}

/// One of the two places that each usage has for a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub usage: Usage,
    pub place: usize,
}

/// No key is in it twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keymap([[Option<Key>; 2]; DEFAULTS.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(DEFAULTS.map(|(_, _, names)| [0, 1].map(|place| names.split(' ').nth(place).and_then(Key::from_name))))
    }
}

impl Keymap {
    pub(crate) fn keys(&self, usage: Usage) -> [Option<Key>; 2] {
        self.0[usage as usize]
    }

    pub(crate) fn usage(&self, key: Key) -> Option<Usage> {
        Usage::all().find(|&usage| self.keys(usage).contains(&Some(key)))
    }

    /// Takes the key from wherever it was. `None` empties the slot.
    pub(crate) fn bind(&mut self, slot: Slot, key: Option<Key>) {
        self.0.as_flattened_mut().iter_mut().filter(|bound| **bound == key).for_each(|bound| *bound = None);
        self.0[slot.usage as usize][slot.place] = key;
    }
}
