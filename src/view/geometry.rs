//! Where the parts of the game are, in physical pixels from the window's top left corner.

use bevy::prelude::*;
use minefield::{Cell, Point, Size};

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

/// What decides the [`Geometry`].
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub size: Size,
    pub digits: Digits,
    /// Screen pixels to a pixel of the frame's bitmaps.
    pub frame_zoom: i32,
    /// Screen pixels to a pixel of a tile.
    pub zoom: i32,
    /// The least size of the menu bar, which the frame lies under.
    pub bar: IVec2,
}

impl Plan {
    pub(super) fn board(self) -> IVec2 {
        IVec2::new(self.size.columns().into(), self.size.rows().into()) * CELL * self.zoom
    }

    /// The menu bar and the frame around the board.
    pub(super) fn surroundings(self) -> IVec2 {
        IVec2::new(2 * BORDER, TOP + BORDER) * self.frame_zoom + IVec2::Y * self.bar.y
    }

    /// The size of a window that shows `viewport` pixels of the board.
    pub(super) fn window(self, viewport: IVec2) -> IVec2 {
        let digits = self.digits.counter + self.digits.clock;
        let header = 2 * (HEADER_INSET + DISPLAY_INSET + FACE_GAP) + digits * DIGIT.x + FACE;
        (viewport + self.surroundings()).max(IVec2::X * (header * self.frame_zoom).max(self.bar.x))
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Geometry {
    pub(super) frame_zoom: i32,
    pub(super) zoom: i32,
    pub frame: IRect,
    pub(super) header: IRect,
    pub(super) counter: IRect,
    pub(super) clock: IRect,
    pub(super) face: IRect,
    /// Where the board shows.
    pub viewport: IRect,
    /// The whole board, of which the frame may hide a part.
    pub(super) board: IRect,
}

impl Geometry {
    /// `margin` lies left of and above the frame. The board's corner goes as near to `origin` as it can, or else
    /// the board is centred.
    pub(super) fn new(plan: Plan, viewport: IVec2, margin: IVec2, origin: Option<IVec2>) -> Self {
        let pixel = plan.frame_zoom;
        let frame = IRect::from_corners(margin + IVec2::Y * plan.bar.y, margin + plan.window(viewport));
        let area = |corner: IVec2, size: IVec2| IRect::from_corners(corner, corner + size);
        let in_header = |left: i32, size: IVec2| {
            area(IVec2::new(left, frame.min.y + (HEADER_INSET + (HEADER_HEIGHT - size.y) / 2) * pixel), size * pixel)
        };
        let inset = (HEADER_INSET + DISPLAY_INSET) * pixel;
        let (counter, clock) = (DIGIT * IVec2::new(plan.digits.counter, 1), DIGIT * IVec2::new(plan.digits.clock, 1));
        let counter = in_header(frame.min.x + inset, counter);
        let clock = in_header(frame.max.x - inset - clock.x * pixel, clock);
        // A fourth digit on a narrow board nudges the face aside.
        let face = (frame.center().x - FACE * pixel / 2)
            .clamp(counter.max.x + FACE_GAP * pixel, clock.min.x - (FACE_GAP + FACE) * pixel);
        let header = IVec2::new(frame.width() - 2 * HEADER_INSET * pixel, HEADER_HEIGHT * pixel);
        let viewport = area(frame.min + IVec2::new((frame.width() - viewport.x) / 2, TOP * pixel), viewport);
        let furthest = viewport.max - plan.board();
        let origin = origin.map_or((furthest + viewport.min) / 2, |origin| origin.clamp(furthest, viewport.min));
        Self {
            frame_zoom: pixel,
            zoom: plan.zoom,
            frame,
            header: area(frame.min + HEADER_INSET * pixel, header),
            counter,
            clock,
            face: in_header(face, IVec2::splat(FACE)),
            viewport,
            board: area(origin, plan.board()),
        }
    }

    /// The pixel in the board's own units. Where the frame hides the board, it is off the board.
    pub(crate) fn point(&self, pixel: IVec2) -> Point {
        let has = |area: IRect| pixel.cmpge(area.min).all() && pixel.cmplt(area.max).all();
        if has(self.board) && !has(self.viewport) {
            return Point::new(-1, -1);
        }
        let units = (pixel - self.board.min).div_euclid(IVec2::splat(self.zoom.max(1)));
        Point::new(units.x, units.y)
    }

    pub(crate) fn cell(&self, cell: Cell) -> IRect {
        let corner = self.board.min + IVec2::new(cell.column.into(), cell.row.into()) * CELL * self.zoom;
        IRect::from_corners(corner, corner + CELL * self.zoom)
    }

    /// `reach` is how many of the frame's pixels the face may be missed by.
    pub(crate) fn is_on_face(&self, pixel: IVec2, reach: i32) -> bool {
        self.face.inflate(reach * self.frame_zoom).contains(pixel)
    }
}

/// Centres a sprite on `area`. The camera's y axis points up.
pub(super) fn centred_on(area: IRect, depth: f32) -> Transform {
    let centre = area.as_rect().center();
    Transform::from_xyz(centre.x, -centre.y, depth)
}
