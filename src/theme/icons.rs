//! Small pictures for buttons, cards and displays. An icon is 16 units a side, and white so that it takes any colour.

use bevy::prelude::*;

use super::{
    palette::rgb,
    pen::{MIDDLE, Pen},
    picture::Picture,
};

const INK: Color = Color::WHITE;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Bulb,
    Percent,
    Undo,
    Pause,
    Pointer,
    Flag,
    Corners,
    Mine,
    Clock,
    Tick,
    ArrowDown,
    Play,
    Triangle,
    Circle,
    Square,
    /// The star is gold, and is not meant to be coloured.
    Star,
}

impl Icon {
    pub(super) fn draw(self, size: UVec2) -> Picture {
        let mut pen = Pen::blank(size);
        match self {
            Self::Bulb => pen.stroke(
                "M6 11C6 9.4 3.8 8.6 3.8 5.9C3.8 .7 12.2 .7 12.2 5.9C12.2 8.6 10 9.4 10 11ZM6.5 14H9.5",
                1.5,
                INK,
            ),
            Self::Percent => {
                pen.stroke("M12.5 2.5L3.5 13.5", 1.5, INK);
                [4.2, 11.8].into_iter().for_each(|at| pen.ring(Vec2::splat(at), 2.0, 1.4, INK));
            }
            Self::Undo => pen.stroke("M5.6 2.6L2.4 5.8L5.6 9M2.4 5.8H9.6C15 5.8 15 13.4 9.6 13.4H6", 1.5, INK),
            Self::Pause => pen.stroke("M5.4 3.4V12.6M10.6 3.4V12.6", 2.4, INK),
            Self::Pointer => pen.stroke("M4 2L13 9.2L8.6 9.8L5.4 13.6ZM8.8 10L11 14", 1.5, INK),
            Self::Flag => {
                pen.stroke("M4.4 14V2.2L13 5.6L4.4 9", 1.5, INK);
                pen.fill("M4.4 2.2L13 5.6L4.4 9Z", INK);
            }
            Self::Corners => pen.stroke("M2.5 6V2.5H6M10 2.5H13.5V6M13.5 10V13.5H10M6 13.5H2.5V10", 1.5, INK),
            Self::Mine => {
                pen.stroke("M8 1V15M1 8H15M3.1 3.1L12.9 12.9M12.9 3.1L3.1 12.9", 1.6, INK);
                pen.disc(MIDDLE, 5.0, INK);
            }
            Self::Clock => {
                pen.ring(MIDDLE, 6.6, 1.8, INK);
                pen.stroke("M8 4.4V8.2L10.6 9.8", 1.7, INK);
            }
            Self::Tick => pen.stroke("M3 8.4L6.4 12L13 4", 2.6, INK),
            Self::ArrowDown => pen.stroke("M3 5.6L8 10.6L13 5.6", 2.4, INK),
            Self::Play => pen.fill("M2.5 1L15 8L2.5 15Z", INK),
            Self::Triangle => pen.fill("M8 1L15.6 14.6H.4Z", INK),
            Self::Circle => pen.ring(MIDDLE, 5.6, 3.0, INK),
            Self::Square => pen.fill("M2 2H14V14H2Z", INK),
            Self::Star => {
                let star = "M8 1.4L10 5.7L14.7 6.3L11.3 9.5L12.1 14.2L8 11.9L3.9 14.2L4.7 9.5L1.3 6.3L6 5.7Z";
                pen.stroke(star, 1.8, rgb(0xB87400));
                pen.fill(star, rgb(0xFFE84D));
            }
        }
        pen.picture
    }
}
