//! What only the system knows of the window's size.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowResized, winit::WINIT_WINDOWS};
use minefield::Millis;

use crate::{
    app::{Alarm, AppSystems, Clock},
    layout::Sizing,
};

/// A window manager that has not resized the window after this long has ignored the request.
const RESIZE_TIMEOUT: Millis = 2000;
const MAXIMISED_DELAY: Millis = 250;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_size.after(AppSystems::Draw));
}

/// Bevy knows neither of a maximised window, nor of a request for a size that was ignored.
fn watch_size(
    window: Single<(Entity, &mut Window)>,
    mut resized: MessageReader<WindowResized>,
    (clock, mut alarm): (Res<Clock>, ResMut<Alarm>),
    mut sizing: ResMut<Sizing>,
    (mut request, mut state_due): (Local<SizeRequest>, Local<Option<Millis>>),
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if request.size != sizing.request() {
        *request = SizeRequest { size: sizing.request(), due: sizing.request().map(|_| clock.now() + RESIZE_TIMEOUT) };
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(real) = windows.get_window(entity) else { return };
        // The maximised state may arrive a moment after the new size.
        let is_resized = resized.read().count() > 0;
        if is_resized || state_due.take_if(|due| clock.now() >= *due).is_some() {
            *state_due = is_resized.then(|| clock.now() + MAXIMISED_DELAY);
            if std::mem::replace(&mut sizing.is_maximised, real.is_maximized()) != sizing.is_maximised {
                alarm.wake_at_once();
            }
        }
        if request.due.take_if(|due| clock.now() >= *due).is_some() && real.is_minimized() != Some(true) {
            sizing.forget_earlier_requests();
            let size = UVec2::from(<[u32; 2]>::from(real.inner_size()));
            if !Sizing::is_same(size.as_vec2() / window.scale_factor(), window.size()) {
                window.resolution.set_physical_resolution(size.x, size.y);
                sizing.is_refused = true;
                alarm.wake_at_once();
            }
        }
    });
    request.due.into_iter().chain(*state_due).for_each(|due| alarm.wake_at(due));
}

#[derive(Default)]
struct SizeRequest {
    size: Option<Vec2>,
    /// When to look whether it was granted.
    due: Option<Millis>,
}
