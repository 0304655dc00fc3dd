// Package defs is the game's object data: read-only definitions of units, items,
// destructables, doodads, abilities, buffs and upgrades, and the gameplay constants.
//
// A value comes from the highest of these layers that sets it: the map's object
// files, rule mods, the game's tables (the map's own or an install's), the free
// pack. Definitions are built on first use and shared: never change one.
//
// Times are in seconds, distances in world units and speeds in world units a second.
//
// The def tag of a struct field ties it to its sources as "ID key Column": the
// four-character field ID of object files and natives ("-" if it has none), its
// key in the free pack's rules, and its column or key in the game's tables.
// Several specs, separated by ";", fill the parts of a struct or array in order.
// In a spec # is the number of a weapon or effect and * is the level.
// Column[n] is one element of a list.
package defs
