//! The state machine of the mouse buttons. It counts clicks as the competitive community's programs do.

use crate::Pointer;

/// The state of the left and right buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Buttons {
    #[default]
    Up,
    Left,
    ShiftLeft,
    /// The left button is still down after a chord, and its release does nothing.
    LeftAfterChord,
    Right,
    /// The right button is down but marked nothing, so its press may be the first half of a chord.
    RightWithoutMark,
    Both,
    /// Both buttons are down, and the right one came first and marked nothing.
    BothWithoutMark,
}

/// The click that a pointer event completes, at the position of that event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    Right,
    Chord,
    /// A chord whose right press was already counted as a right click, which must now be taken off the count.
    RefundedChord,
}

/// The kind of click that releasing a button would make now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Left,
    Chord,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gesture {
    buttons: Buttons,
    middle_down: bool,
}

impl Gesture {
    /// Applies a pointer event, and returns the click that it completes, if any.
    pub(crate) fn apply(&mut self, pointer: Pointer, over_covered: bool) -> Option<Click> {
        use {Buttons::*, Pointer::*};
        match pointer {
            MiddlePress => self.middle_down = true,
            MiddleRelease => return std::mem::take(&mut self.middle_down).then_some(Click::Chord),
            _ => {}
        }
        let (next, click) = match (self.buttons, pointer) {
            (Up, LeftPress) => (Left, None),
            (Up, ShiftLeftPress) => (ShiftLeft, None),
            (Up, RightPress) if over_covered => (Right, Some(Click::Right)),
            (Up, RightPress) => (RightWithoutMark, Some(Click::Right)),
            (Left, LeftRelease) => (Up, Some(Click::Left)),
            (ShiftLeft, LeftRelease) => (Up, Some(Click::Chord)),
            (LeftAfterChord, LeftRelease) | (Right | RightWithoutMark, RightRelease) => (Up, None),
            (Left | ShiftLeft | LeftAfterChord, RightPress) | (Right, LeftPress | ShiftLeftPress) => (Both, None),
            (RightWithoutMark, LeftPress | ShiftLeftPress) => (BothWithoutMark, None),
            (Both, LeftRelease) => (Right, Some(Click::Chord)),
            (Both, RightRelease) => (LeftAfterChord, Some(Click::Chord)),
            (BothWithoutMark, LeftRelease) => (Right, Some(Click::RefundedChord)),
            (BothWithoutMark, RightRelease) => (LeftAfterChord, Some(Click::RefundedChord)),
            (unchanged, _) => (unchanged, None),
        };
        self.buttons = next;
        click
    }

    /// Drops a pending refund. The game calls this when it resets its counters, which leaves no right click to take
    /// off.
    pub(crate) fn forget_refund(&mut self) {
        self.buttons = match self.buttons {
            Buttons::RightWithoutMark => Buttons::Right,
            Buttons::BothWithoutMark => Buttons::Both,
            other => other,
        };
    }

    /// Whether a right press has been counted as a click although it has done nothing yet.
    pub(crate) fn owes_refund(self) -> bool {
        matches!(self.buttons, Buttons::RightWithoutMark | Buttons::BothWithoutMark)
    }

    pub(crate) fn aim(self) -> Option<Aim> {
        match self.buttons {
            _ if self.middle_down => Some(Aim::Chord),
            Buttons::Both | Buttons::BothWithoutMark | Buttons::ShiftLeft => Some(Aim::Chord),
            Buttons::Left => Some(Aim::Left),
            _ => None,
        }
    }
}
