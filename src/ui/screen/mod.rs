//! A [`Screen`] that has a form in place of a board. The form fills the window under the menu bar, and menus and
//! dialogs open over it.

mod draw;
mod room;

use bevy::prelude::*;

use crate::{
    app::{Action, AppSystems, Screen, return_to_game},
    ui::{Dialog, Overlay, Question, form::OpenForm},
};
pub(crate) use room::ScreenRoom;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_in_view).add_systems(Update, draw::draw_screen.in_set(AppSystems::Draw));
}

pub(crate) trait AddScreenForm {
    /// Shows the form for as long as the state is `screen`. It should start as [`Form::for_screen`](super::Form).
    fn add_screen_form(&mut self, screen: Screen, form: Dialog) -> &mut Self;
}

impl AddScreenForm for App {
    fn add_screen_form(&mut self, screen: Screen, form: Dialog) -> &mut Self {
        let open = move |world: &mut World| {
            let open = OpenForm::new(form.clone(), world);
            world.resource_mut::<Overlay>().screen = Some(open);
        };
        self.add_systems(OnEnter(screen), open).add_systems(OnExit(screen), close_form)
    }
}

fn close_form(mut overlay: ResMut<Overlay>) {
    overlay.screen = None;
    overlay.close_menus();
    overlay.by_finger &= overlay.is_open();
}

/// A question shows in the dock, which the form covers. So the form goes, and the question is asked again.
fn ask_in_view(question: On<Question>, overlay: Res<Overlay>, mut commands: Commands) {
    if overlay.screen.is_some() {
        return_to_game().then(Action::trigger(question.clone())).perform(&mut commands);
    }
}
