package defs

// Item is a type of item.
type Item struct {
	Common
	Name        string    `def:"unam name Name"`
	Description string    `def:"ides description Description"`
	Class       ItemClass `def:"icla class class"`
	Level       int       `def:"ilev level Level"`
	OldLevel    int       `def:"ilvo classless-level oldLevel"` // for random items of any class
	Random      bool      `def:"iprn random pickRandom"`        // may be picked as a random item
	Priority    int       `def:"ipri priority prio"`
	Abilities   []ID      `def:"iabi abilities abilList"`
	Life        float32   `def:"ihtp life HP"`
	Material    Material  `def:"iarm material armor"`
	Cost        Cost      `def:"igol cost.gold goldcost; ilum cost.lumber lumbercost"`
	Stock       Stock     `def:"isto stock.max stockMax; istr stock.every stockRegen; isst stock.from stockStart; isit stock.first stockInitial"`
	Requires    []Requirement

	Usable         bool `def:"iusa use.active usable"`
	Charges        int  `def:"iuse use.charges uses"`
	MaxStack       int  `def:"ista use.stack stackMax"`
	Perishable     bool `def:"iper use.perishes perishable"` // goes with its last charge
	PowerUp        bool `def:"ipow use.on-pickup powerup"`
	CooldownGroup  ID   `def:"icid use.group cooldownID"`
	IgnoreCooldown bool `def:"iicd use.no-cooldown ignoreCD"`

	Droppable   bool `def:"idro can.drop droppable"`
	DropOnDeath bool `def:"idrp can.spill drop"`
	Pawnable    bool `def:"ipaw can.pawn pawnable"`
	Sellable    bool `def:"isel can.stock sellable"` // a marketplace may offer it
	Morphs      bool `def:"imor can.transmute morph"`

	Button        Button   `def:"iico button.icon Art[0]; ubpx button.x Buttonpos[0]; ubpy button.y Buttonpos[1]; uhot button.key Hotkey[0]; utip button.tip Tip; utub button.text Ubertip"`
	Look          []string `def:"- look"`
	Model         string   `def:"ifil art.model file"`
	Scale         float32  `def:"isca art.scale scale"`
	SelectionSize float32  `def:"issc art.circle selSize"`
	Tint          Tint     `def:"iclr art.red colorR; iclg art.green colorG; iclb art.blue colorB"`

	_ struct{} `def:"- about; ureq needs.first Requires; urqa needs.counts Requiresamount"`
}
