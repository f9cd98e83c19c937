//! What the pointer can hit, found in the layout that the player last saw.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::ui::{FieldEdit, Menu};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Bar,
    Title(Menu),
    /// The sheet of a menu or, at depth 1, a submenu.
    Menu {
        depth: usize,
    },
    Item {
        depth: usize,
        index: usize,
    },
    Strip,
    Tool(usize),
    /// The card and the toast, with the space around them.
    Dock,
    Card,
    CardButton(usize),
    /// A hit on the timeline tells how far along it lies, in thousandths.
    Timeline(u16),
    /// The frame of a dialog, or all of a screen's form.
    Form,
    Control(usize),
    Key(FieldEdit),
    CloseBox,
    /// The part of a list that scrolls.
    Rows,
    ScrollBar,
    /// The area between the axes of the form's chart of this number.
    Plot(usize),
    Picture,
}

pub(super) fn name_target(added: On<Add, Target>, targets: Query<&Target>, mut commands: Commands) -> Result {
    commands.entity(added.entity).insert(Name::new(format!("{:?}", targets.get(added.entity)?)));
    Ok(())
}

/// The physical pixel that the pointer or the finger was on at the latest input for the widgets.
#[derive(Resource, Default)]
pub(crate) struct PointerPixel(pub IVec2);

/// What the pointer and the keyboard are on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Attention {
    pub hovered: Option<Target>,
    pub pressed: Option<Target>,
    pub focus: Option<Target>,
}

/// The part of a panel that scrolls when the screen is too low for it.
#[derive(Component)]
pub(crate) struct Scroller(pub Target);

/// All that a panel's [`Scroller`] can show.
#[derive(Component)]
pub(crate) struct Scrolled(pub Target);

/// How much of a [`Scroller`] there is, in logical pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Excess {
    pub shown: f32,
    pub hidden: f32,
}

/// How a panel is scrolled.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scrolling {
    pub panel: Target,
    /// In logical pixels.
    pub offset: f32,
    pub excess: Option<Excess>,
}

impl Target {
    pub(crate) fn is_in_dock(self) -> bool {
        matches!(self, Self::Strip | Self::Tool(_) | Self::Dock | Self::Card | Self::CardButton(_) | Self::Timeline(_))
    }

    pub(crate) fn is_in_dialog(self) -> bool {
        (3..=4).contains(&self.layer())
    }

    /// Of two targets under the pointer, the greater is on top.
    fn layer(self) -> usize {
        match self {
            Self::Bar | Self::Strip | Self::Dock => 0,
            Self::Card => 1,
            Self::Title(_) | Self::Tool(_) | Self::CardButton(_) | Self::Timeline(_) => 2,
            Self::Form | Self::Rows => 3,
            Self::Key(_) | Self::Control(_) | Self::CloseBox | Self::ScrollBar | Self::Plot(_) | Self::Picture => 4,
            Self::Menu { depth } => 5 + 2 * depth,
            Self::Item { depth, .. } => 6 + 2 * depth,
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Targets<'w, 's> {
    nodes: Query<'w, 's, (&'static Target, &'static ComputedNode, &'static UiGlobalTransform)>,
    clips: Query<'w, 's, (&'static Target, &'static CalculatedClip)>,
    contents: Query<'w, 's, (&'static Scrolled, &'static ComputedNode)>,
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

    /// The target's area, in physical pixels.
    pub(crate) fn area(&self, wanted: Target) -> Option<Rect> {
        self.areas().find(|&(target, _)| target == wanted).map(|(_, area)| area)
    }

    /// Where a pixel lies in the target's area, from 0 to 1 each way, counted from the top left.
    pub(crate) fn share_of(&self, target: Target, pixel: IVec2) -> Option<Vec2> {
        self.area(target).map(|area| (pixel.as_vec2() - area.min) / area.size().max(Vec2::ONE))
    }

    pub(crate) fn scrolling(&self, panel: Target, offset: f32) -> Scrolling {
        let excess = self.excess(panel);
        Scrolling { panel, offset: offset.min(excess.map_or(0.0, |excess| excess.hidden)), excess }
    }

    /// How much of a panel is scrolled out of view, or `None` while all of it shows.
    pub(crate) fn excess(&self, panel: Target) -> Option<Excess> {
        let (_, node) = self.scrollers.iter().find(|(scroller, _)| scroller.0 == panel)?;
        // The scroller's own `content_size` can keep the height of text that was measured at another width.
        let (_, content) = self.contents.iter().find(|(content, _)| content.0 == panel)?;
        let [shown, whole] = [node.size.y, content.size.y].map(|length| length * node.inverse_scale_factor);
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

    pub(crate) fn areas(&self) -> impl Iterator<Item = (Target, Rect)> {
        self.nodes.iter().map(|(&target, node, place)| (target, Rect::from_center_size(place.translation, node.size)))
    }
}
