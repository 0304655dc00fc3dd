package codes_test

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var humanScenarios = scenarios{
	"AHtb": bolt(100, 5),
	"AHtc": clap(60, 0.5, "BHtc", 5),
	"AHav": func(a *arena) {
		a.me.Life = 1000
		a.cast()
		a.equal("life", a.me.Life, 1500)
		a.equal("armour", a.Stats.Of(a.me).Armor, 5)
		a.equal("a blow", a.strike(a.me, a.foe(80, 0)), 120)
		a.is("immune", a.me.Has(world.MagicImmune))
		a.run(60)
		a.equal("maximum life afterwards", a.me.MaxLife, full)
	},
	"AHhb": func(a *arena) {
		friend, ghoul := a.friend(300, 0), a.dummy("ugho", 1, 0, 300)
		a.refuses(friend)
		a.refuses(a.foe(-300, 0))
		friend.Life -= 500
		a.castOn(friend)
		a.lost(friend, 300)
		a.run(5)
		a.castOn(ghoul)
		a.lost(ghoul, 100)
	},
	"AHds": func(a *arena) {
		a.cast()
		a.equal("harm", a.hurt(a.me, 100, defs.AttackChaos, world.DamageNormal), 0)
		a.lasts(a.me, "BHds", 15)
	},
	"AHre": raisesSix,
	"AIrs": raisesSix,
	"AHbz": func(a *arena) {
		foe, farm, friend := a.foe(600, 0), a.dummy("hhou", 1, 600, 150), a.friend(600, -100)
		a.castAt(600, 0)
		a.run(8)
		a.lost(foe, 6*30)
		a.lost(friend, 6*30)
		a.lost(farm, 6*15)
	},
	"AHwe": summons("hwat", 1, 60),
	"AHmt": func(a *arena) {
		near, far, goal := a.friend(600, 0), a.friend(900, 0), a.friend(3000, 3000)
		a.castOn(goal)
		a.run(2.8)
		a.is("not yet there", a.me.Pos.Len() < 10)
		a.run(0.3)
		a.is("both have arrived", a.me.Gap(goal) < 150 && near.Gap(goal) < 150)
		a.equal("the one out of reach", far.Pos.X, 900)
	},
	"AHfs": func(a *arena) {
		foe := a.foe(600, 0)
		a.castAt(600, 0)
		a.run(10)
		a.lost(foe, 8*15+6*4)
	},
	"AHbn": func(a *arena) {
		foe := a.foe(600, 0)
		a.castOn(foe)
		a.pace(foe, 0.5, 1)
		a.equal("a sword", a.hurt(foe, 100, defs.AttackNormal, world.DamageNormal), 0)
		a.equal("a spell", a.hurt(foe, 100, defs.AttackSpells, world.DamageMagic), 166)
		a.lasts(foe, "BHbn", 12)
	},
	"AHdr": func(a *arena) {
		foe := a.foe(500, 0)
		a.me.Mana = 100
		a.castOn(foe)
		a.run(7)
		a.equal("its mana", foe.Mana, full-6*15)
		a.equal("my mana", a.me.Mana, 100-10+6*15)
	},
	"ANdr": func(a *arena) {
		foe := a.foe(400, 0)
		a.me.Life = 100
		a.castOn(foe)
		a.run(2.1)
		a.Nav.Place(foe, simtest.At(2000, 0))
		a.run(3)
		a.lost(foe, 2*25)
		a.equal("my life", a.me.Life, 150)
	},
	"AHpx": func(a *arena) {
		a.cast()
		a.Abilities.ClearCooldown(a.me, 0)
		a.run(1)
		a.cast()
		a.run(1)
		a.is("one phoenix", len(a.all("hphx")) == 1 && len(a.all("hpxe")) == 0)
	},
	"Aphx": func(a *arena) {
		a.be("hphx")
		a.hurt(a.me, 2*full, defs.AttackChaos, world.DamageNormal)
		a.is("an egg", a.me.Alive() && a.me.Type == id("hpxe"))
		a.run(10.1)
		a.is("a phoenix", a.me.Type == id("hphx"))
	},
	"Apxf": func(a *arena) {
		foe := a.foe(300, 0)
		a.run(6)
		a.lost(foe, 20+5*2)
	},
	"Adef": func(a *arena) {
		a.cast()
		a.run(0.1)
		a.pace(a.me, 0.7, 1)
		a.equal("a piercing blow", a.hurt(a.me, 100, defs.AttackPierce, world.DamageNormal), 50)
		archer := a.dummy("hrif", 1, 300, 0)
		a.Stats.Edit(archer, func(d *defs.Unit) { d.Weapons[0].Type = defs.AttackPierce })
		a.Stats.Edit(a.me, func(d *defs.Unit) { d.Speed = 0 })
		a.Stats.Edit(archer, func(d *defs.Unit) { d.Life = 1e6 })
		archer.Life = archer.MaxLife
		a.odds(archer, a.me, 0, 0.3)
		a.Must(a.me, order.Do(order.Named("undefend")))
		a.equal("without", a.hurt(a.me, 100, defs.AttackPierce, world.DamageNormal), 100)
	},
	"Amdf": func(a *arena) {
		a.cast()
		a.equal("a spell", a.hurt(a.me, 100, defs.AttackSpells, world.DamageMagic), 33)
	},
	"AIdd": func(a *arena) { a.equal("an arrow", a.hurt(a.me, 100, defs.AttackPierce, world.DamageNormal), 70) },
	"Ahea": autoHeal(25),
	"Anh1": autoHeal(12),
	"Ainf": func(a *arena) {
		friend := a.friend(300, 0)
		a.castOn(friend)
		a.equal("armour", a.Stats.Of(friend).Armor, 5)
		a.equal("a blow", a.strike(friend, a.foe(380, 0)), 110)
		a.lasts(friend, "Binf", 60)
	},
	"Adis": dispels(200),
	"AIdi": dispels(200),
	"Adch": dispels(300),
	"Aslo": func(a *arena) {
		foe, hero := a.foe(500, 0), a.dummy("Hpal", 1, 0, 500)
		a.castOn(foe)
		a.pace(foe, 0.4, 0.75)
		a.run(1.5)
		a.castOn(hero)
		a.lasts(hero, "Bslo", 10)
	},
	"Aivs": func(a *arena) {
		friend, foe := a.friend(200, 0), a.foe(280, 0)
		a.castOn(friend)
		a.run(1)
		a.is("unseen", !friend.SeenBy.Has(1))
		a.strike(friend, foe)
		a.is("an attack ends it", !friend.Has(world.Invisible))
	},
	"Aply": func(a *arena) {
		foe := a.foe(400, 0)
		a.refuses(a.dummy("nrwm", world.NeutralHostile, 0, 400))
		a.castOn(foe)
		a.is("a harmless sheep", foe.Look.Skin == id("nshe") && a.Combat.WeaponAgainst(foe, a.me) == combat.NoWeapon)
		a.lasts(foe, "Bply", 60)
		a.is("itself again", foe.Look.Skin == 0 && foe.Speed == 270)
	},
	"Asps": func(a *arena) {
		foe := a.foe(400, 0)
		a.refuses(foe)
		a.bewitch("ACbl", 1, foe)
		a.castOn(foe)
		a.pace(foe, 1, 1)
		a.pace(a.me, 1.25, 1.4)
	},
	"Acmg": func(a *arena) {
		wolf := a.summon(400, 0)
		wolf.Life = 200
		a.refuses(a.foe(0, 400))
		a.castOn(wolf)
		a.is("mine", wolf.Owner == 0)
		a.equal("mana", a.me.Mana, full-25-0.45*200)
	},
	"Afla": reveals(1800, 15.8),
	"AIfa": reveals(1800, 45.8),
	"Aclf": func(a *arena) {
		tower := a.dummy("hgtw", 1, 640, 0)
		a.castAt(640, 0)
		a.run(5)
		a.is("it cannot shoot", a.Combat.WeaponAgainst(tower, a.me) == combat.NoWeapon)
		a.Must(a.me, order.Do(order.Stop))
		a.run(1.1)
		a.is("it can again", a.Combat.WeaponAgainst(tower, a.me) != combat.NoWeapon)
	},
	"Amls": func(a *arena) {
		flyer := a.dummy("hgry", 1, 400, 0)
		a.castOn(flyer)
		a.run(3.1)
		a.is("held", flyer.Has(world.Stunned))
		a.Must(a.me, order.Do(order.Stop))
		a.is("freed", !flyer.Has(world.Stunned))
		a.lost(flyer, 3*30)
	},
}

func bolt(damage, seconds float32) func(*arena) {
	return func(a *arena) {
		foe := a.foe(500, 0)
		a.refuses(a.friend(0, 200))
		a.castOn(foe)
		a.equal("mana", a.me.Mana, full-75)
		a.lost(foe, 0)
		a.run(0.6)
		a.lost(foe, damage)
		a.is("stunned", foe.Has(world.Stunned))
		a.lasts(foe, "BPSE", seconds)
	}
}

func clap(damage, slow float32, buff string, seconds float32) func(*arena) {
	return func(a *arena) {
		near, far, friend := a.foe(240, 0), a.foe(0, 320), a.friend(-100, 0)
		a.cast()
		a.lost(near, damage)
		a.lost(far, 0)
		a.lost(friend, 0)
		a.pace(near, 1-slow, 1-slow)
		a.lasts(near, buff, seconds)
	}
}

func raisesSix(a *arena) {
	a.is("refused without corpses", a.Orders.Can(a.me, a.order()) != nil)
	for i := range 7 {
		a.corpse("hpea", 0, float32(100+60*i), 0)
	}
	a.corpse("hkni", 0, 0, 800)
	a.corpse("ogru", 1, 0, 100)
	a.cast()
	a.is("the six mightiest friends rise", len(a.all("hkni")) == 1 && len(a.all("hpea")) == 5 && len(a.all("ogru")) == 0)
}

func summons(kind string, count int, seconds float32) func(*arena) {
	return func(a *arena) {
		events := a.Record(world.UnitSummoned)
		a.cast()
		a.run(0.5)
		a.is("it is mine", a.summoned(kind, count, seconds).Owner == 0)
		a.is("an event names the caster", len(*events) >= count && (*events)[0].Unit == a.me.ID)
	}
}

func autoHeal(amount float32) func(*arena) {
	return func(a *arena) {
		friend := a.friend(200, 0)
		friend.Life -= 1000
		a.run(1)
		a.lost(friend, 1000)
		a.Must(a.me, order.Do(order.Named("healon")))
		a.Until(2, "healing", func() bool { return friend.Life > full-1000 })
		a.lost(friend, 1000-amount)
	}
}

func dispels(summonDamage float32) func(*arena) {
	return func(a *arena) {
		foe, wolf := a.foe(400, 0), a.summon(400, 100)
		a.bewitch("ACbl", 1, foe)
		a.castAt(400, 0)
		a.pace(foe, 1, 1)
		a.lost(foe, 0)
		a.lost(wolf, summonDamage)
	}
}

func reveals(radius, seconds float32) func(*arena) {
	return func(a *arena) {
		inside, outside := a.lurker(3000, 2000-radius+150), a.foe(3000, 2000-radius-300)
		a.sees(inside, false)
		a.castAt(3000, 2000)
		a.run(1)
		a.sees(inside, true)
		a.sees(outside, false)
		a.run(seconds - 2.5)
		a.sees(inside, true)
		a.run(0.5)
		a.sees(inside, false)
	}
}
