// Natives of the computer player's scripts that maps declare for themselves.

native GetPlayerUnitTypeCount takes player a, integer b returns integer
native GetUnitBuildTime takes integer a returns integer
native GetUnitCount takes integer a returns integer
native GetUnitCountDone takes integer a returns integer
native GetUnitGoldCost takes integer a returns integer
native GetUnitWoodCost takes integer a returns integer
native GetUpgradeGoldCost takes integer a returns integer
native GetUpgradeLevel takes integer a returns integer
native GetUpgradeWoodCost takes integer a returns integer
native UnitAlive takes unit a returns boolean
native UnitInvis takes unit a returns boolean
