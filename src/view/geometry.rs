//! Where the parts of the game are, in physical pixels from the window's top left corner.

use bevy::prelude::*;
use minefield::{Point, Size};

// Lengths at 1×.
pub(super) const CELL: i32 = Point::PER_CELL;
pub(super) const DIGIT: IVec2 = IVec2::new(13, 23);
const FACE: i32 = 24;
/// From the frame's sides and bottom to the board.
const BORDER: i32 = 10;
/// From the frame's top to the board.
const TOP: i32 = 53;
/// From the frame's edges to the inside of the header.
const HEADER_INSET: i32 = 9;
const HEADER_HEIGHT: i32 = 34;
/// From the header's sides to the digits.
const DISPLAY_INSET: i32 = 6;
/// The least from the face to the digits.
const FACE_GAP: i32 = 3;

/// How many digits each display has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Digits {
    pub counter: i32,
    pub clock: i32,
}

impl Default for Digits {
    fn default() -> Self {
        Self { counter: 3, clock: 3 }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Geometry {
    /// Screen pixels to a bitmap's pixel.
    pub(super) zoom: i32,
    pub(super) frame: IRect,
    pub(super) header: IRect,
    pub(super) counter: IRect,
    pub(super) clock: IRect,
    pub(super) face: IRect,
    pub(super) board: IRect,
}

impl Geometry {
    /// `bar` is the least size of the menu bar, which the frame lies under.
    pub(super) fn new(size: Size, digits: Digits, zoom: i32, bar: IVec2) -> Self {
        let board = IVec2::new(size.columns().into(), size.rows().into()) * CELL;
        let (counter, clock) = (DIGIT * IVec2::new(digits.counter, 1), DIGIT * IVec2::new(digits.clock, 1));
        let inset = HEADER_INSET + DISPLAY_INSET;
        let header_needs = 2 * (inset + FACE_GAP) + counter.x + FACE + clock.x;
        let width = (board.x + 2 * BORDER).max(header_needs).max((bar.x + zoom - 1) / zoom);

        let place = |left: i32, top: i32, size: IVec2| {
            let min = IVec2::new(left, top) * zoom + IVec2::Y * bar.y;
            IRect::from_corners(min, min + size * zoom)
        };
        let in_header = |left, size: IVec2| place(left, HEADER_INSET + (HEADER_HEIGHT - size.y) / 2, size);
        // A fourth digit on a narrow board nudges the face aside.
        let face = ((width - FACE) / 2).clamp(inset + counter.x + FACE_GAP, width - inset - clock.x - FACE_GAP - FACE);
        Self {
            zoom,
            frame: place(0, 0, IVec2::new(width, TOP + board.y + BORDER)),
            header: in_header(HEADER_INSET, IVec2::new(width - 2 * HEADER_INSET, HEADER_HEIGHT)),
            counter: in_header(inset, counter),
            clock: in_header(width - inset - clock.x, clock),
            face: in_header(face, IVec2::splat(FACE)),
            board: place((width - board.x) / 2, TOP, board),
        }
    }

    /// The most columns and rows that fit in `room` at 1×.
    pub(super) fn cells_within(room: IVec2, bar: IVec2) -> IVec2 {
        (room - IVec2::new(2 * BORDER, bar.y + TOP + BORDER)) / CELL
    }

    /// The pixel in the board's own units.
    pub(crate) fn point(&self, pixel: IVec2) -> Point {
        let units = (pixel - self.board.min).div_euclid(IVec2::splat(self.zoom.max(1)));
        Point::new(units.x, units.y)
    }

    pub(crate) fn is_on_face(&self, pixel: IVec2) -> bool {
        self.face.inflate(self.zoom).contains(pixel)
    }
}

/// Centres a sprite on `area`. The camera's y axis points up.
pub(super) fn centred_on(area: IRect, depth: f32) -> Transform {
    let centre = area.as_rect().center();
    Transform::from_xyz(centre.x, -centre.y, depth)
}
