//! How much room the screen has.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor},
};
use minefield::Size;

use super::geometry::{Digits, Geometry};
use crate::{
    schedule::Step,
    texts::{Msg, Phrase},
};

// Logical pixels.
const MENU_BAR: Vec2 = Vec2::new(148.0, 24.0);
/// A window's borders and title, and a task bar. Systems do not tell their real size.
const DECORATIONS: Vec2 = Vec2::new(16.0, 80.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_systems(Startup, measure_screen)
        .add_systems(Update, measure_screen.in_set(Step::React));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Screen {
    /// Physical pixels to a logical one.
    pub scale: f32,
    /// Where on the desktop the window's inside may lie, in physical pixels.
    pub(super) area: IRect,
}

impl Default for Screen {
    /// For as long as the system names no monitor.
    fn default() -> Self {
        Self { scale: 1.0, area: IRect::new(0, 0, 1920, 1080) }
    }
}

impl Screen {
    /// The least size of the menu bar, in physical pixels.
    pub(crate) fn menu_bar(&self) -> IVec2 {
        (MENU_BAR * self.scale).round().as_ivec2()
    }

    /// Refuses a board that would not fit at 1×.
    pub(crate) fn admit(&self, size: Size) -> Result<(), Phrase> {
        let most = Geometry::cells_within(self.area.size(), self.menu_bar()).max(IVec2::ONE);
        if i32::from(size.columns()) <= most.x && i32::from(size.rows()) <= most.y {
            return Ok(());
        }
        Err(Msg::SizeTooBig.of_size(size).number("most-columns", most.x).number("most-rows", most.y))
    }

    /// The game at the chosen zoom, or twice the display's scale, lowered until it fits.
    pub(super) fn fit(&self, size: Size, digits: Digits, zoom: Option<u8>) -> Geometry {
        let wanted = zoom.map_or((2.0 * self.scale).round() as i32, i32::from);
        let at = |zoom| Geometry::new(size, digits, zoom, self.menu_bar());
        (2..=wanted).rev().map(at).find(|game| game.frame.max.cmple(self.area.size()).all()).unwrap_or_else(|| at(1))
    }
}

pub(crate) fn measure_screen(
    window: Single<(&Window, Option<&OnMonitor>)>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut screen: ResMut<Screen>,
) {
    let (window, on_monitor) = *window;
    let scale = window.scale_factor();
    let current = on_monitor.and_then(|on| monitors.get(on.0).ok());
    let area = current.or_else(|| monitors.iter().max_by_key(|&(_, primary)| primary)).map(|(monitor, _)| {
        let size = monitor.physical_size().as_ivec2() - (DECORATIONS * scale).as_ivec2();
        IRect::from_corners(monitor.physical_position, monitor.physical_position + size.max(IVec2::ONE))
    });
    screen.set_if_neq(Screen { scale, area: area.unwrap_or(screen.area) });
}
