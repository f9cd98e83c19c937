//! The feature `dev`: it logs each change of state, and F12 outlines the nodes of the UI.
//!
//! Bevy's own tools for this are features of Bevy, which would have to be built a second time.

use bevy::{color::palettes::css::MAGENTA, input::common_conditions::input_toggle_active, prelude::*, ui::UiSystems};

use crate::{app::Screen, board::GameState};

const OUTLINE_KEY: KeyCode = KeyCode::F12;

pub(super) fn plugin(app: &mut App) {
    let outline = input_toggle_active(false, OUTLINE_KEY).pipe(outline_nodes);
    app.add_systems(Last, (log_transitions::<Screen>, log_transitions::<GameState>))
        .add_systems(PostUpdate, outline.before(UiSystems::Prepare));
}

fn log_transitions<S: States>(mut transitions: MessageReader<StateTransitionEvent<S>>) {
    for StateTransitionEvent { exited, entered, .. } in transitions.read() {
        info!("{}: {exited:?} -> {entered:?}", ShortName::of::<S>());
    }
}

/// The outline that a node had before, such as its focus ring.
#[derive(Component)]
struct OwnOutline(Outline);

fn outline_nodes(
    In(is_on): In<bool>,
    nodes: Query<(Entity, Option<&Outline>), With<Node>>,
    outlined: Query<&OwnOutline>,
    mut commands: Commands,
) {
    for (node, outline) in &nodes {
        match outlined.get(node).ok() {
            None if is_on => {
                let own = OwnOutline(outline.copied().unwrap_or(Outline::new(px(0), px(0), Color::NONE)));
                commands.entity(node).insert((own, Outline::new(px(1), px(-1), MAGENTA.into())));
            }
            Some(own) if !is_on => _ = commands.entity(node).insert(own.0).remove::<OwnOutline>(),
            _ => {}
        }
    }
}
