//! Which key does what. Features add the actions, and the player may bind other keys to them.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::Key;
use crate::app::{AddSetting, Launch, Msg, Phrase, Setting};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<KeyActions>().add_setting::<Keymap>();
}

/// Something that up to two keys can be bound to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct KeyAction {
    /// The name under which its keys are stored.
    id: &'static str,
    pub name: Msg,
    /// The stored names of its usual keys, with a space between.
    usual_keys: &'static str,
}

impl KeyAction {
    pub(crate) const fn new(id: &'static str, name: Msg, usual_keys: &'static str) -> Self {
        Self { id, name, usual_keys }
    }
}

/// A page of the dialog that lists the keys.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct KeyGroup {
    pub name: Msg,
    pub order: u8,
}

impl KeyGroup {
    pub(crate) const BOARD: Self = Self { name: Msg::KeysBoard, order: 10 };
    pub(crate) const GAME: Self = Self { name: Msg::KeysGame, order: 20 };
    pub(crate) const VIEW: Self = Self { name: Msg::KeysView, order: 90 };
}

#[derive(Resource, Default)]
struct KeyActions(Vec<(KeyGroup, KeyAction)>);

pub(crate) trait AddKeyActions {
    /// A key chooses the menu item that has its action. If none has, it triggers a [`BoardKey`](super::BoardKey).
    fn add_key_actions(&mut self, group: KeyGroup, actions: &[KeyAction]) -> &mut Self;
}

impl AddKeyActions for App {
    fn add_key_actions(&mut self, group: KeyGroup, actions: &[KeyAction]) -> &mut Self {
        let all = &mut self.world_mut().resource_mut::<KeyActions>().into_inner().0;
        all.extend(actions.iter().map(|&action| (group, action)));
        all.sort_by_key(|(group, _)| group.order);
        self
    }
}

/// One of the two places that each action has for a key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct KeySlot {
    pub action: KeyAction,
    pub place: usize,
}

/// The keys that the player chose, by the action's id. An action that is not listed has its usual keys, as far as
/// those are free.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Keymap(BTreeMap<String, [Option<Key>; 2]>);

impl Setting for Keymap {
    const KEY: &'static str = "keys";
}

#[derive(SystemParam)]
pub(crate) struct Keys<'w> {
    keymap: Res<'w, Keymap>,
    actions: Res<'w, KeyActions>,
    launch: Res<'w, Launch>,
}

impl Keys<'_> {
    pub(crate) fn groups(&self) -> Vec<KeyGroup> {
        let mut groups: Vec<KeyGroup> = self.actions.0.iter().map(|&(group, _)| group).collect();
        groups.dedup();
        groups
    }

    pub(crate) fn actions_in(&self, wanted: KeyGroup) -> impl Iterator<Item = KeyAction> {
        self.actions.0.iter().filter(move |(group, _)| *group == wanted).map(|&(_, action)| action)
    }

    /// The action's keys, without those that the browser keeps.
    pub(crate) fn of(&self, action: KeyAction) -> [Option<Key>; 2] {
        self.bound_to(action).map(|key| key.filter(|key| key.is_free_in(self.launch.host)))
    }

    /// The name of the action's first key, if it has one.
    pub(crate) fn name_for(&self, action: KeyAction) -> Option<Phrase> {
        self.of(action).into_iter().flatten().next().map(Phrase::from)
    }

    pub(crate) fn action_of(&self, key: Key) -> Option<KeyAction> {
        self.actions.0.iter().map(|&(_, action)| action).find(|&action| self.of(action).contains(&Some(key)))
    }

    /// The keymap with this key in the slot, and taken from wherever it was. `None` empties the slot.
    pub(crate) fn with_binding(&self, slot: KeySlot, key: Option<Key>) -> Keymap {
        let mut keymap = self.keymap.clone();
        for action in key.and_then(|key| self.action_of(key)).into_iter().chain([slot.action]) {
            let mut keys = self.bound_to(action).map(|bound| bound.filter(|_| bound != key));
            if action == slot.action {
                keys[slot.place] = key;
            }
            keymap.0.insert(action.id.into(), keys);
        }
        keymap
    }

    fn bound_to(&self, action: KeyAction) -> [Option<Key>; 2] {
        let usual = |place| {
            let key = Key::try_from(action.usual_keys.split(' ').nth(place)?.to_owned()).ok();
            key.filter(|_| !self.keymap.0.values().flatten().any(|&chosen| chosen == key))
        };
        self.keymap.0.get(action.id).copied().unwrap_or_else(|| [0, 1].map(usual))
    }
}
