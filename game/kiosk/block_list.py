"""Initials that a public screen must not show."""

from collections.abc import Iterable

# Obscenities, slurs and hate signs in English and a few other languages, with their usual misspellings.
# Real initials that only resemble one are left alone.
_BLOCKED = """
    ANL ANU ARS ASS AZZ BCH BJS BUM CAC CLT CNT COC COK COQ CUC CUK CUL CUM DCK DIC DIE DIK DIQ DIX DMN DTF DYK FAG
    FAP FCK FCU FFS FGT FKN FKU FOK FUC FUK FUQ FUX FVC FVK GAY GFY HIV HOE JAP JEB JEW JIZ KIK KKK KOC KOK KUK KUM
    KUR KYS LSD NAZ NGA NGR NIG NIP NSB NZI PEE PIS PMS PNS POO POS PRN PSY PUS PUT SEX SHT SLT SOB SRA STD SUC SUK
    SUX SXY TIT TWT VAG WNK WOG WOP WTF XXX YID
"""


def is_blocked(initials: str, also: Iterable[str] = ()) -> bool:
    return initials.upper() in (*_BLOCKED.split(), *map(str.upper, also))
