//! What panels need beyond the frame.

use bevy::prelude::*;

use crate::app::{Alarm, AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExtraRoom>().add_systems(Last, wake_to_make_room.before(AppSystems::Sleep));
}

/// Sizes in physical pixels that the window grows to, for as long as they are needed.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct ExtraRoom {
    pub for_panels: IVec2,
    pub for_card: IVec2,
    pub for_figures: IVec2,
    pub for_banner: IVec2,
}

impl ExtraRoom {
    pub(super) fn most(&self) -> IVec2 {
        self.for_panels.max(self.for_card).max(self.for_figures).max(self.for_banner)
    }

    /// 0 unless the banner is under the frame.
    pub(crate) fn bottom_of_banner(&self) -> i32 {
        self.for_banner.y
    }
}

fn wake_to_make_room(room: Res<ExtraRoom>, mut seen: Local<ExtraRoom>, mut alarm: ResMut<Alarm>) {
    if std::mem::replace(&mut *seen, *room) != *room {
        alarm.wake_at_once();
    }
}
