//! How much room the screen has.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor},
};
use minefield::Size;

use super::geometry::{CELL, Digits, Geometry, Plan};
use crate::{
    launch::{Host, Launch},
    schedule::Step,
    texts::{Msg, Phrase},
};

// Logical pixels.
const MENU_BAR: Vec2 = Vec2::new(164.0, 24.0);
const MENU_BAR_FOR_FINGER: Vec2 = Vec2::new(164.0, 44.0);
/// A window's borders and title, and a task bar. Systems do not tell their real size.
const DECORATIONS: Vec2 = Vec2::new(16.0, 80.0);
/// What most systems leave of that, and a passing panel may use.
const SPARE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_systems(Startup, measure_screen)
        .add_systems(Update, measure_screen.in_set(Step::React));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Screen {
    /// Physical pixels to a logical one.
    pub scale: f32,
    pub host: Host,
    /// Where on the desktop the window's inside may lie, in physical pixels. On the web, the canvas.
    pub(super) area: IRect,
}

impl Default for Screen {
    /// For as long as the system names no monitor.
    fn default() -> Self {
        Self { scale: 1.0, host: Host::Desktop, area: IRect::new(0, 0, 1920, 1080) }
    }
}

impl Screen {
    /// The least size of the menu bar, in physical pixels.
    pub(crate) fn menu_bar(&self) -> IVec2 {
        let size = if self.host == Host::Handheld { MENU_BAR_FOR_FINGER } else { MENU_BAR };
        (size * self.scale).round().as_ivec2()
    }

    /// The largest that the game can be, in physical pixels.
    pub(crate) fn room(&self) -> IVec2 {
        self.area.size()
    }

    /// The width of the window when nothing is open, in physical pixels.
    pub(crate) fn width_of(&self, game: &Geometry) -> i32 {
        if self.host == Host::Desktop { game.frame.max.x } else { self.room().x }
    }

    /// How far down the window can grow without moving, in physical pixels from its top.
    pub(crate) fn room_below(&self, window: &Window) -> i32 {
        match (self.host, window.position) {
            (Host::Desktop, WindowPosition::At(corner)) => self.area.max.y - corner.y + (SPARE * self.scale) as i32,
            _ => self.room().y,
        }
    }

    /// Refuses a board that would not fit at 1×. The three levels are always welcome, and pan if they must.
    pub(crate) fn admit(&self, size: Size) -> Result<(), Phrase> {
        let sides = |size: Size| IVec2::new(size.columns().into(), size.rows().into());
        let fitting = (self.room() - self.plan(size, Digits::default(), 1).surroundings()) / CELL;
        let most = fitting.max(sides(Size::EXPERT));
        if sides(size).cmple(most).all() {
            return Ok(());
        }
        Err(Msg::SizeTooBig.of_size(size).number("most-columns", most.x).number("most-rows", most.y))
    }

    /// The frame and the board at one zoom.
    pub(super) fn plan(&self, size: Size, digits: Digits, zoom: i32) -> Plan {
        Plan { size, digits, frame_zoom: zoom, zoom, bar: self.menu_bar() }
    }

    /// A logical point as the physical pixel that it lies in.
    pub(crate) fn pixel(&self, position: Vec2) -> IVec2 {
        // Bevy divided a whole pixel by the scale, and multiplying may fall just short of it.
        (position * self.scale + 0.01).floor().as_ivec2()
    }
}

pub(crate) fn measure_screen(
    window: Single<(&Window, Option<&OnMonitor>)>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    launch: Res<Launch>,
    mut screen: ResMut<Screen>,
) {
    let (window, on_monitor) = *window;
    let scale = window.scale_factor();
    let current = on_monitor.and_then(|on| monitors.get(on.0).ok());
    let area = current.or_else(|| monitors.iter().max_by_key(|&(_, primary)| primary)).map(|(monitor, _)| {
        let size = monitor.physical_size().as_ivec2() - (DECORATIONS * scale).as_ivec2();
        IRect::from_corners(monitor.physical_position, monitor.physical_position + size.max(IVec2::ONE))
    });
    let area = match launch.host {
        Host::Desktop => area.unwrap_or(screen.area),
        Host::Page | Host::Handheld => IRect::from_corners(IVec2::ZERO, window.physical_size().as_ivec2()),
    };
    screen.set_if_neq(Screen { scale, host: launch.host, area });
}
