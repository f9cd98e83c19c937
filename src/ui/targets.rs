//! What the pointer can hit, found in the layout that the player last saw.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use super::{form::Edit, menu::Menu, response::Response};
use crate::layout::{ExtraRoom, Room};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, ask_for_room.after(UiSystems::Layout));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Bar,
    Title(Menu),
    /// Something that a feature draws itself, with an [`OnPress`] beside it.
    Pressable(Entity),
    /// The sheet of a menu or, at depth 1, a submenu.
    List {
        depth: usize,
    },
    Item {
        depth: usize,
        index: usize,
    },
    Card,
    CardButton(usize),
    /// When hit, with the thousandths of its width at which.
    Timeline(u16),
    Dialog,
    Control(usize),
    Key(Edit),
    CloseBox,
}

/// Makes a node take clicks while nothing is open.
#[derive(Component)]
pub(crate) struct OnPress(pub Response);

/// The part of a panel that scrolls when the screen is too low for it.
#[derive(Component)]
pub(super) struct Scroller(pub Target);

/// How much of a [`Scroller`] there is, in logical pixels.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Excess {
    pub shown: f32,
    pub hidden: f32,
}

impl Target {
    /// Of two targets under the pointer, the greater is on top.
    fn layer(self) -> usize {
        match self {
            Self::Bar | Self::Card => 0,
            Self::Title(_) | Self::Pressable(_) | Self::CardButton(_) | Self::Timeline(_) => 1,
            Self::Dialog => 2,
            Self::Key(_) | Self::Control(_) | Self::CloseBox => 3,
            Self::List { depth } => 4 + 2 * depth,
            Self::Item { depth, .. } => 5 + 2 * depth,
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Targets<'w, 's> {
    nodes: Query<'w, 's, (&'static Target, &'static ComputedNode, &'static UiGlobalTransform)>,
    clips: Query<'w, 's, (&'static Target, &'static CalculatedClip)>,
    scrollers: Query<'w, 's, (&'static Scroller, &'static ComputedNode)>,
}

impl Targets<'_, '_> {
    pub(crate) fn at(&self, pixel: IVec2) -> Option<Target> {
        let point = pixel.as_vec2() + 0.5;
        let is_hit = |&(target, area): &(Target, Rect)| {
            area.contains(point) && self.clip(target).is_none_or(|clip| clip.contains(point))
        };
        self.areas().filter(is_hit).max_by_key(|(hit, _)| hit.layer()).map(|(hit, area)| match hit {
            Target::Timeline(_) => Target::Timeline((1000.0 * (point.x - area.min.x) / area.width()) as u16),
            other => other,
        })
    }

    /// Whether it is on the menu bar or a panel by the board, which take clicks while nothing is open.
    pub(crate) fn is_on_fixture(&self, pixel: IVec2) -> bool {
        let is_fixture = |target| matches!(target, Target::Bar | Target::Card | Target::Pressable(_));
        self.areas().any(|(target, area)| is_fixture(target) && area.contains(pixel.as_vec2() + 0.5))
    }

    /// In physical pixels.
    pub(crate) fn area(&self, wanted: Target) -> Option<Rect> {
        self.areas().find(|&(target, _)| target == wanted).map(|(_, area)| area)
    }

    /// Absent while the whole panel shows.
    pub(super) fn excess(&self, panel: Target) -> Option<Excess> {
        let (_, node) = self.scrollers.iter().find(|(scroller, _)| scroller.0 == panel)?;
        let [shown, whole] = [node.size.y, node.content_size.y].map(|length| length * node.inverse_scale_factor);
        (whole > shown + 1.0).then_some(Excess { shown, hidden: whole - shown })
    }

    /// How far to scroll for the whole target to show, in logical pixels.
    pub(super) fn overhang(&self, target: Target) -> Option<f32> {
        let (area, clip) = (self.area(target)?, self.clip(target)?);
        let to_logical = self.nodes.iter().next()?.1.inverse_scale_factor;
        Some(((area.max.y - clip.max.y).max(0.0) + (area.min.y - clip.min.y).min(0.0)) * to_logical)
    }

    fn clip(&self, wanted: Target) -> Option<Rect> {
        self.clips.iter().find(|&(&target, _)| target == wanted).map(|(_, clip)| clip.clip)
    }

    fn areas(&self) -> impl Iterator<Item = (Target, Rect)> {
        self.nodes.iter().map(|(&target, node, place)| (target, Rect::from_center_size(place.translation, node.size)))
    }
}

fn ask_for_room(targets: Targets, room: Res<Room>, mut extra: ResMut<ExtraRoom>) {
    let panels = targets.areas().filter(|(target, _)| matches!(target, Target::List { .. } | Target::Dialog));
    let under_bar = |(_, area): (Target, Rect)| area.size().ceil().as_ivec2() + IVec2::Y * room.menu_bar().y;
    // It only grows until all is closed, or the window would jump as the pointer moves along the bar.
    let needed = panels.map(under_bar).reduce(IVec2::max).map_or(IVec2::ZERO, |needed| needed.max(extra.for_panels));
    extra.for_panels = needed;
}
