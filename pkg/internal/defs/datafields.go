package defs

import "strings"

// An ability's own fields have IDs such as 'Htb1', whose last digit is the data
// column. These are the ones that break that rule, by their key in the rules.
var irregularFields = func() map[string]string {
	keys := map[string]string{}
	for key, ids := range map[string]string{
		"unit": "Hwe1 Emeu Uin4 Osf1 Efnu Aplu Btl1 Cha1 ent1 Gydu Loa1 Raiu Stau Iobu Ibl1 Ndc2 Nsl1 Chl1 " +
			"Ulsu Nbau Ntou Esvu coau exhu hwdu imou ipmu Iglu Ndou Nsyu Nfyu Nvcu",
		"cast.time": "Rpb6 Npa6",
		"data.a": "Hwe2 Crs Iagi Iatt Idef Ixpg Ihpg Impg Ivam Idic Idam Ilev Ilif Iman Igol Ilum Icre Imvb " +
			"Ihpr Isib Icfd Idet Idim Iild Irec Imrp Ircd Ihps Ispi Itpm Idps AIvu",
		"data.b": "Iint Iarp Idel Icfm Idid Iilw Imps Idg1 Iofr",
		"data.c": "Istr Ist1 Imp2 Icfx Idg2 Uuf1",
		"data.d": "Ihid Ist2 Uuf2",
		"data.e": "Sds1 Akb2",
		"data.h": "Idg3 Uuf3",
	} {
		for id := range strings.FieldsSeq(ids) {
			keys[id] = key
		}
	}
	return keys
}()

var dataKeys = [DataColumns]string{"data.a", "data.b", "data.c", "data.d", "data.e", "data.f", "data.g", "data.h", "data.i"}

// findField returns the field with an ID, or nil. column is an object file's
// data column, counted from 1, or 0 if that is not known.
func findField(kind Kind, id ID, column int) *field {
	s := schemas()[kind]
	if f := s.byID[id]; f != nil || kind != AbilityKind {
		return f
	}
	name := id.String()
	if key, ok := irregularFields[name]; ok {
		return s.byKey[key]
	}
	if column == 0 && len(name) == 4 {
		column = int(name[3]) - '0'
	}
	if column < 1 || column > DataColumns {
		return nil
	}
	return s.byKey[dataKeys[column-1]]
}
