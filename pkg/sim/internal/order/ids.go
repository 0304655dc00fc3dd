package order

import (
	"strings"

	"github.com/ow3-project/ow3/pkg/netproto"
)

// ID is an order's number, as scripts know it.
type ID = netproto.OrderID

// The orders that the rules name. [Named] gives the rest.
const (
	Smart        = netproto.OrderSmart
	Stop         = netproto.OrderStop
	Cancel       = netproto.OrderCancel
	SetRally     = netproto.OrderRally
	Attack       = netproto.OrderAttack
	AttackGround = netproto.OrderAttackGround
	Move         = netproto.OrderMove
	Patrol       = netproto.OrderPatrol
	HoldPosition = netproto.OrderHold

	GetItem         ID = 851981
	AttackOnce      ID = 851985
	AIMove          ID = 851988
	SkillMenu       ID = 852000
	DropItem        ID = 852001
	MoveToSlot      ID = 852002 // plus the slot, from 0
	UseSlot         ID = 852008 // plus the slot, from 0
	Revive          ID = 852039
	Board           ID = 852043
	Load            ID = 852046
	Unload          ID = 852047
	UnloadAll       ID = 852048
	BattleStations  ID = 852099
	StandDown       ID = 852113
	Awaken          ID = 852466
	NeutralInteract ID = 852566
)

// runs gives the names of consecutive orders by the ID of the first.
var runs = map[ID]string{
	851971: "smart stop stunned",
	851976: "cancel",
	851980: "setrally getitem",
	851983: "attack attackground attackonce move",
	851988: "AImove",
	851990: "patrol",
	851993: "holdposition build humanbuild orcbuild nightelfbuild undeadbuild resumebuild skillmenu dropitem",
	852015: "detectaoe",
	852017: "resumeharvesting harvest",
	852020: "returnresources autoharvestgold autoharvestlumber neutraldetectaoe repair repairon repairoff",
	852039: "revive selfdestruct selfdestructon selfdestructoff board forceboard",
	852046: "load unload unloadall unloadallinstant loadcorpse",
	852053: "loadcorpseinstant unloadallcorpses defend undefend dispel",
	852060: "flare",
	852063: "heal healon healoff innerfire innerfireon innerfireoff invisibility",
	852071: "militiaconvert militia militiaoff polymorph slow slowon slowoff",
	852079: "tankdroppilot tankloadpilot tankpilot townbellon townbelloff",
	852086: "avatar unavatar",
	852089: "blizzard divineshield undivineshield holybolt massteleport resurrection thunderbolt thunderclap",
	852097: "waterelemental",
	852099: "battlestations berserk bloodlust bloodluston bloodlustoff devour evileye ensnare ensnareon ensnareoff healingward",
	852110: "lightningshield purge",
	852113: "standdown stasistrap",
	852119: "chainlightning",
	852121: "earthquake farsight mirrorimage",
	852125: "shockwave spiritwolf stomp whirlwind windwalk unwindwalk ambush autodispel autodispelon",
	852134: "autodispeloff barkskin barkskinon barkskinoff bearform unbearform corrosivebreath",
	852142: "loadarcher mounthippogryph cyclone detonate eattree entangle entangleinstant faeriefire faeriefireon",
	852151: "faeriefireoff",
	852155: "ravenform unravenform recharge rechargeon rechargeoff rejuvination renew renewon renewoff roar root",
	852166: "unroot",
	852171: "entanglingroots",
	852173: "flamingarrowstarg flamingarrows unflamingarrows forceofnature immolation unimmolation manaburn",
	852180: "metamorphosis scout sentinel starfall tranquility acolyteharvest antimagicshell blight cannibalize",
	852189: "cripple curse curseon curseoff",
	852195: "freezingbreath possession raisedead raisedeadon raisedeadoff instant requestsacrifice restoration",
	852203: "restorationon restorationoff sacrifice stoneform unstoneform",
	852209: "unholyfrenzy unsummon web webon weboff wispharvest auraunholy auravampiric animatedead carrionswarm",
	852219: "darkritual darksummoning deathanddecay deathcoil deathpact dreadlordinferno frostarmor frostnova",
	852227: "sleep darkconversion darkportal fingerofdeath firebolt inferno gold2lumber lumber2gold spies",
	852237: "rainofchaos rainoffire request_hero disassociate revenge soulpreservation coldarrowstarg coldarrows",
	852245: "uncoldarrows creepanimatedead creepdevour creepheal creephealon creephealoff",
	852252: "creepthunderbolt creepthunderclap poisonarrowstarg poisonarrows unpoisonarrows",
	852285: "scrollofspeed",
	852458: "frostarmoron frostarmoroff",
	852466: "awaken nagabuild",
	852469: "mount dismount",
	852473: "cloudoffog controlmagic",
	852478: "magicdefense magicundefense magicleash phoenixfire phoenixmorph spellsteal spellstealon",
	852485: "spellstealoff banish drain flamestrike summonphoenix ancestralspirit ancestralspirittarget",
	852493: "corporealform uncorporealform disenchant etherealform unetherealform",
	852499: "spiritlink unstableconcoction healingwave hex voodoo ward autoentangle autoentangleinstant",
	852507: "coupletarget coupleinstant decouple",
	852511: "grabtree manaflareon manaflareoff phaseshift phaseshifton phaseshiftoff phaseshiftinstant",
	852520: "taunt vengeance vengeanceon vengeanceoff vengeanceinstant blink fanofknives shadowstrike",
	852528: "spiritofvengeance absorb",
	852531: "avengerform unavengerform burrow unburrow",
	852536: "devourmagic",
	852539: "flamingattacktarg flamingattack unflamingattack replenish replenishon replenishoff replenishlife",
	852546: "replenishlifeon replenishlifeoff replenishmana replenishmanaon replenishmanaoff carrionscarabs",
	852552: "carrionscarabson carrionscarabsoff carrionscarabsinstant impale locustswarm",
	852560: "breathoffrost frenzy frenzyon frenzyoff mechanicalcritter mindrot neutralinteract",
	852568: "preservation sanctuary shadowsight spellshield spellshieldaoe spirittroll steal",
	852576: "attributemodskill blackarrow blackarrowon blackarrowoff breathoffire charm",
	852583: "doom",
	852585: "drunkenhaze elementalfury forkedlightning howlofterror manashieldon manashieldoff monsoon silence",
	852593: "stampede summongrizzly summonquillbeast summonwareagle tornado wateryminion battleroar channel",
	852601: "parasite parasiteon parasiteoff submerge unsubmerge",
	852630: "neutralspell",
	852651: "militiaunconvert clusterrockets",
	852656: "robogoblin unrobogoblin summonfactory",
	852662: "acidbomb chemicalrage healingspray transmute",
	852667: "lavamonster soulburn volcano incineratearrow incineratearrowon incineratearrowoff",
}

var ids, names = func() (map[string]ID, map[ID]string) {
	ids, names := map[string]ID{}, map[ID]string{}
	for first, run := range runs {
		for i, name := range strings.Fields(run) {
			ids[strings.ToLower(name)], names[first+ID(i)] = first+ID(i), name
		}
	}
	return ids, names
}()

// Named gives the ID of an order string, in any letter case, or zero.
func Named(name string) ID { return ids[strings.ToLower(name)] }

// Name gives an order's string, or "".
func Name(id ID) string { return names[id] }
