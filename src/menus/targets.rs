//! What the pointer can hit, found in the layout that the player last saw.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use super::command::Menu;
use crate::{
    clock::Alarm,
    view::{RoomForPanels, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, ask_for_room.after(UiSystems::Layout));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Bar,
    Title(Menu),
    /// The sheet of a menu or, at depth 1, a submenu.
    List {
        depth: usize,
    },
    Item {
        depth: usize,
        index: usize,
    },
    Dialog,
    Control(usize),
    CloseBox,
}

impl Target {
    /// Of two targets under the pointer, the greater is on top.
    fn layer(self) -> usize {
        match self {
            Self::Bar | Self::Dialog => 0,
            Self::Title(_) | Self::Control(_) | Self::CloseBox => 1,
            Self::List { depth } => 2 + 2 * depth,
            Self::Item { depth, .. } => 3 + 2 * depth,
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Targets<'w, 's> {
    nodes: Query<'w, 's, (&'static Target, &'static ComputedNode, &'static UiGlobalTransform)>,
}

impl Targets<'_, '_> {
    pub(crate) fn at(&self, pixel: IVec2) -> Option<Target> {
        let point = pixel.as_vec2() + 0.5;
        self.areas().filter(|(_, area)| area.contains(point)).map(|(target, _)| target).max_by_key(|hit| hit.layer())
    }

    pub(crate) fn is_on_bar(&self, pixel: IVec2) -> bool {
        self.area(Target::Bar).is_some_and(|bar| bar.contains(pixel.as_vec2() + 0.5))
    }

    /// In physical pixels.
    pub(super) fn area(&self, wanted: Target) -> Option<Rect> {
        self.areas().find(|&(target, _)| target == wanted).map(|(_, area)| area)
    }

    fn areas(&self) -> impl Iterator<Item = (Target, Rect)> {
        self.nodes.iter().map(|(&target, node, place)| (target, Rect::from_center_size(place.translation, node.size)))
    }
}

fn ask_for_room(targets: Targets, screen: Res<Screen>, mut room: ResMut<RoomForPanels>, mut alarm: ResMut<Alarm>) {
    let panels = targets.areas().filter(|(target, _)| matches!(target, Target::List { .. } | Target::Dialog));
    let under_bar = |(_, area): (Target, Rect)| area.size().ceil().as_ivec2() + IVec2::Y * screen.menu_bar().y;
    // It only grows until all is closed, or the window would jump as the pointer moves along the bar.
    let needed = panels.map(under_bar).reduce(IVec2::max).map_or(IVec2::ZERO, |needed| needed.max(room.0));
    if room.set_if_neq(RoomForPanels(needed)) {
        alarm.wake_at_once();
    }
}
