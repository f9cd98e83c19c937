//! The mouse buttons' state machine, as the competitive community's programs count clicks.

use crate::Pointer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Buttons {
    #[default]
    Up,
    Left,
    ShiftLeft,
    /// Left is still down after a chord, and its release does nothing.
    LeftSpent,
    Right,
    /// The right press marked nothing, so it may be the first half of a chord.
    RightIdle,
    Both,
    BothAfterIdle,
}

/// What a pointer event asks for, at its own position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    Right,
    Chord,
    /// A chord whose right press had been counted as a click of its own.
    RefundedChord,
}

/// What a release would do now.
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
    pub(crate) fn step(&mut self, pointer: Pointer, over_covered: bool) -> Option<Click> {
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
            (Up, RightPress) => (RightIdle, Some(Click::Right)),
            (Left, LeftRelease) => (Up, Some(Click::Left)),
            (ShiftLeft, LeftRelease) => (Up, Some(Click::Chord)),
            (LeftSpent, LeftRelease) | (Right | RightIdle, RightRelease) => (Up, None),
            (Left | ShiftLeft | LeftSpent, RightPress) | (Right, LeftPress | ShiftLeftPress) => (Both, None),
            (RightIdle, LeftPress | ShiftLeftPress) => (BothAfterIdle, None),
            (Both, LeftRelease) => (Right, Some(Click::Chord)),
            (Both, RightRelease) => (LeftSpent, Some(Click::Chord)),
            (BothAfterIdle, LeftRelease) => (Right, Some(Click::RefundedChord)),
            (BothAfterIdle, RightRelease) => (LeftSpent, Some(Click::RefundedChord)),
            (unchanged, _) => (unchanged, None),
        };
        self.buttons = next;
        click
    }

    /// For when the counters are reset, and there is no right click left to give back.
    pub(crate) fn forget_refund(&mut self) {
        self.buttons = match self.buttons {
            Buttons::RightIdle => Buttons::Right,
            Buttons::BothAfterIdle => Buttons::Both,
            other => other,
        };
    }

    /// Whether a right press was counted that has done nothing yet.
    pub(crate) fn owes_refund(self) -> bool {
        matches!(self.buttons, Buttons::RightIdle | Buttons::BothAfterIdle)
    }

    pub(crate) fn aim(self) -> Option<Aim> {
        match self.buttons {
            _ if self.middle_down => Some(Aim::Chord),
            Buttons::Both | Buttons::BothAfterIdle | Buttons::ShiftLeft => Some(Aim::Chord),
            Buttons::Left => Some(Aim::Left),
            _ => None,
        }
    }
}
