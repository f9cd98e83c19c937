//! Turns the pointer and the keys into changes of the [`Overlay`], and runs what is chosen.

mod dialog;
mod input;
mod menu;
mod navigator;

use bevy::prelude::*;

use super::{
    command::{Command, Dialog},
    overlay::Overlay,
};
use crate::{notices::Notices, schedule::Step};
pub(crate) use input::{Keystroke, MenuInput};
use navigator::Navigator;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>().add_observer(navigate).add_systems(Update, show_notice.in_set(Step::Measure));
}

fn navigate(input: On<MenuInput>, mut navigator: Navigator) {
    if navigator.overlay.dialog.is_some() {
        dialog::handle(&mut navigator, *input);
    } else {
        menu::handle(&mut navigator, *input);
    }
}

fn show_notice(mut notices: ResMut<Notices>, mut navigator: Navigator) {
    if !navigator.overlay.is_open()
        && !navigator.context.session.is_clock_running()
        && let Some(notice) = notices.pop_front()
    {
        navigator.run(Command::Show(Dialog::Notice(notice)));
    }
}
