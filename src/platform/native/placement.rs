//! Brings the window back at the size and in the place that the player left it.

use bevy::{
    prelude::*,
    window::{Monitor, WindowMode},
};
use minefield::Millis;
use serde::{Deserialize, Serialize};

use crate::{
    app::{AddSetting, Alarm, AppSystems, Clock, Setting},
    layout::Sizing,
};

/// A window that has been still for this long has arrived. Being maximised, too, takes a moment to show.
const SETTLING_TAKES: Millis = 400;
/// A window comes back only to a place where so many pixels of its top left corner are on a monitor.
const HANDLE: IVec2 = IVec2::new(100, 40);

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<Placement>().add_systems(Update, follow_window.in_set(AppSystems::Draw));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Placement {
    /// In physical pixels of the desktop. Wayland does not tell it.
    corner: Option<[i32; 2]>,
    /// In logical pixels. It is `None` while the window takes the size of the game.
    size: Option<[u16; 2]>,
    maximised: bool,
}

impl Setting for Placement {
    const KEY: &'static str = "window";
    const IS_PORTABLE: bool = false;
}

#[derive(Default)]
enum Following {
    #[default]
    NotYet,
    Hidden,
    /// The window shows at the end of this update, and can be maximised only after that.
    Appearing,
    Shown {
        latest: Placement,
        since: Millis,
    },
}

fn follow_window(
    (mut window, monitors): (Single<&mut Window>, Query<&Monitor>),
    (mut stored, mut sizing): (ResMut<Placement>, ResMut<Sizing>),
    (clock, mut alarm): (Res<Clock>, ResMut<Alarm>),
    mut following: Local<Following>,
    #[cfg(target_os = "linux")] mut commands: Commands,
) {
    match &mut *following {
        Following::NotYet => {
            let areas = monitors.iter().map(|monitor| {
                IRect::from_corners(
                    monitor.physical_position,
                    monitor.physical_position + monitor.physical_size().as_ivec2(),
                )
            });
            put_back(*stored, &mut window, &mut sizing, &Vec::from_iter(areas));
            #[cfg(target_os = "linux")]
            if let (WindowPosition::At(corner), true) = (window.position, sizing.is_placed_by_player) {
                commands.run_system_cached_with(super::x11::claim_place, corner);
            }
            *following = Following::Hidden;
        }
        Following::Hidden if window.visible => {
            *following = Following::Appearing;
            alarm.wake_at_once();
        }
        Following::Appearing => {
            if stored.maximised {
                window.set_maximized(true);
            }
            *following = Following::Shown { latest: *stored, since: clock.now() };
        }
        Following::Hidden => {}
        Following::Shown { latest, since } => {
            let now = placement_of(&window, &sizing, *stored);
            if std::mem::replace(latest, now) != now {
                *since = clock.now();
            }
            if clock.now() >= *since + SETTLING_TAKES {
                stored.set_if_neq(now);
            } else if now != *stored {
                alarm.wake_at(*since + SETTLING_TAKES);
            }
        }
    }
}

fn put_back(placement: Placement, window: &mut Window, sizing: &mut Sizing, monitors: &[IRect]) {
    let corner = placement.corner.map(IVec2::from);
    let home = corner.and_then(|corner| monitors.iter().find(|area| area.contains(corner.saturating_add(HANDLE))));
    if let (Some(corner), Some(_)) = (corner, home) {
        window.position.set(corner);
        sizing.is_placed_by_player = true;
    }
    if let Some(size) = placement.size {
        let most = home.or(monitors.first()).map_or(Vec2::MAX, |area| area.size().as_vec2() / window.scale_factor());
        let least = Vec2::new(window.resize_constraints.min_width, window.resize_constraints.min_height);
        let size = Vec2::from(size.map(f32::from)).min(most).max(least);
        window.resolution.set(size.x, size.y);
    }
}

/// A window that fills the screen keeps the size and the place that it will return to.
fn placement_of(window: &Window, sizing: &Sizing, stored: Placement) -> Placement {
    match window.position {
        _ if window.mode != WindowMode::Windowed => stored,
        _ if sizing.is_maximised => Placement { maximised: true, ..stored },
        position => Placement {
            corner: if let WindowPosition::At(corner) = position { Some(corner.into()) } else { None },
            size: sizing.request().is_none().then(|| window.size().round().as_u16vec2().into()),
            maximised: false,
        },
    }
}
