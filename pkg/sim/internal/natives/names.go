package natives

import (
	"cmp"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
)

// scriptNames are the words by which scripts name the four races' units and buildings. Any other type goes by
// "custom_" and its ID, as a map's own types do in the original.
const scriptNames = `
hpea:peasant hfoo:footman hkni:knight hrif:rifleman hmtm:mortarteam hgyr:flyingmachine hgry:gryphonrider hmpr:priest
hsor:sorceress hmtt:siegeengine hspt:spellbreaker hdhw:dragonhawk hmil:militia
Hpal:paladin Hamg:archmage Hmkg:mountainking Hblm:bloodmage
htow:townhall hkee:keep hcas:castle hhou:farm halt:altarofkings hbar:humanbarracks hlum:humanlumbermill hbla:blacksmith
harm:workshop hars:arcanesanctum hgra:gryphonaviary hwtw:scouttower hgtw:guardtower hctw:cannontower hatw:humanarcanetower
hvlt:arcanevault
opeo:peon ogru:grunt orai:wolfrider otau:tauren ohun:headhunter otbk:berserker ocat:demolisher okod:kotobeast
owyv:windrider otbr:trollbatrider odoc:witchdoctor oshm:shaman ospw:spiritwalker
Obla:blademaster Ofar:farseer Otch:taurenchieftain Oshd:shadowhunter
ogre:greathall ostr:stronghold ofrt:fortress oalt:altarofstorms obar:orcbarracks ofor:warmill otto:taurentotem
osld:spiritlodge obea:beastiary otrb:trollburrow owtw:watchtower ovln:voodoolounge
uaco:acolyte ushd:shade ugho:ghoul uabo:abomination umtw:meatwagon ucry:cryptfiend ugar:gargoyle uban:banshee
unec:necromancer uobs:obsidianstatue ufro:frostwyrm
Udea:deathknight Ulic:lich Udre:dreadlord Ucrl:cryptlord
unpl:necropolis unp1:necropolis1 unp2:necropolis2 uzig:ziggurat uzg1:ziggurat1 uzg2:frosttower uaod:altarofdarkness
usep:crypt ugrv:graveyard utod:templeofthedamned uslh:slaughterhouse ubon:boneyard usap:sacrificialpit utom:tombofrelics
ugol:undeadgoldmine2
ewsp:wisp earc:archer esen:huntress edry:dryad ebal:glaivethrower ehip:hippogryph echm:chimaera edot:druidofthetalon
edoc:druidoftheclaw emtg:mountaingiant efdr:faeriedragon
Ekee:keeperofthegrove Emoo:priestessofthemoon Edem:demonhunter Ewar:warden
etol:treeoflife etoa:treeofages etoe:treeofeternity emow:moonwell eate:altarofelders eaom:ancientofwar eaoe:ancientoflore
eaow:ancientofwind edob:huntershall etrp:ancientprotector edos:chimaeraroost eden:ancientofwonders egol:entangledgoldmine
ngol:goldmine`

const customPrefix = "custom_"

var unitsByName, unitNames = func() (map[string]defs.ID, map[defs.ID]string) {
	ids, names := map[string]defs.ID{}, map[defs.ID]string{}
	for pair := range strings.FieldsSeq(scriptNames) {
		code, name, _ := strings.Cut(pair, ":")
		ids[name], names[w3x.FourCC(code)] = w3x.FourCC(code), name
	}
	return ids, names
}()

// UnitNamed gives the type of a script's name for it, or zero.
func UnitNamed(name string) defs.ID {
	if code, ok := strings.CutPrefix(name, customPrefix); ok && len(code) == 4 {
		return w3x.FourCC(code)
	}
	return unitsByName[strings.ToLower(name)]
}

// UnitName is the reverse of UnitNamed.
func UnitName(id defs.ID) string { return cmp.Or(unitNames[id], customPrefix+id.String()) }

// OrderNamed gives the order of a string, which may name a type to train or build.
func OrderNamed(name string) order.ID {
	if id := order.Named(name); id != 0 {
		return id
	}
	return order.ID(UnitNamed(name))
}

// PointOrder is an order to a point, kept on the map.
func (r *Rules) PointOrder(id order.ID, at geom.Vec2) order.Order {
	return order.At(id, r.World.Terrain.Bounds.Clamp(at))
}
