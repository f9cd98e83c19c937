//! A dialog is a system that describes a [`Form`], and the state that it is given.

mod asking;
mod confirming;
mod draw;
mod notices;

use std::{any::TypeId, sync::Arc};

use bevy::prelude::*;

use crate::{
    app::Action,
    ui::{Form, Response, form::OpenForm, routing::Respond},
};
pub(crate) use asking::TextQuestion;
pub(crate) use confirming::Confirmation;

const RUNNABLE: &str = "a dialog's system reads only resources that always exist";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((notices::plugin, draw::plugin));
}

#[derive(Clone)]
pub(crate) struct Dialog {
    system: TypeId,
    describe: Arc<dyn Fn(&mut World) -> Form + Send + Sync>,
}

impl Dialog {
    pub(crate) fn new<S: IntoSystem<(), Form, M> + Copy + Send + Sync + 'static, M>(system: S) -> Self {
        let describe = move |world: &mut World| world.run_system_cached(system).expect(RUNNABLE);
        Self { system: TypeId::of::<S>(), describe: Arc::new(describe) }
    }

    /// The system takes `state` as its input. To change the state, show the dialog again with another.
    pub(crate) fn with<State, S, M>(system: S, state: State) -> Self
    where
        State: Clone + Send + Sync + 'static,
        S: IntoSystem<In<State>, Form, M> + Copy + Send + Sync + 'static,
    {
        let describe = move |world: &mut World| world.run_system_cached_with(system, state.clone()).expect(RUNNABLE);
        Self { system: TypeId::of::<S>(), describe: Arc::new(describe) }
    }

    /// The action that opens this dialog.
    pub(crate) fn show(self) -> Action {
        Action::trigger(Respond(Response::Show(self)))
    }

    pub(super) fn form(&self, world: &mut World) -> Form {
        (self.describe)(world)
    }
}

#[derive(Clone, PartialEq, Deref, DerefMut)]
pub(crate) struct OpenDialog {
    #[deref]
    pub(super) open: OpenForm,
    /// The dialog stopped the clock, so closing it starts the clock again.
    pub(super) paused_game: bool,
    /// The width of the window when the dialog opened, in logical pixels.
    pub(super) window_width: f32,
    /// The dialog that comes back when this one closes.
    pub(super) parent: Option<Box<OpenDialog>>,
}

/// Two dialogs are the same if they have the same system, whatever their state.
impl PartialEq for Dialog {
    fn eq(&self, other: &Self) -> bool {
        self.system == other.system
    }
}
