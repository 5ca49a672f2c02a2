"""Names for towns, places and people."""

TOWNS = (
    "Ashby", "Harrowford", "Nether Cray", "Dunmarket", "Oxlode", "Tarn End", "Wendlow", "Marl Cross", "Saltby", "Kettlewick",
    "Eddering", "Coldharbour", "Stoke Amery", "Fenny Drayle", "Highwater", "Long Marrick", "Thistlebridge", "Yarnmouth",
    "Pellam", "Much Harl", "Quenby", "Sallowfield", "Gannet Cross", "Upper Tolling", "Mickleby", "Rushey", "Corvel", "Little Ambry",
)
WOMEN = (
    "Maud Tolliver", "Ysolde Crake", "Bettany Rook", "Hester Quill", "Odile Marsh", "Nan Pellow", "Isaura Venn", "Marit Holloway",
    "Temperance Oake", "Zillah Brandt", "Petra Lusk", "Amara Tye", "Dorcas Finch", "Wenna Garrick", "Sabine Okoro", "Philippa Dray",
    "Tilde Harrow", "Junia Pask", "Keziah Mott", "Noor Ashgrove", "Linnet Cobb", "Greta Sallis", "Bryony Tuck", "Ottilie Rudge",
)
MEN = (
    "Osric Vane", "Wat Hobday", "Corwin Slee", "Jory Fenn", "Anselm Pike", "Dunstan Orr", "Barnaby Quince", "Idris Mallow",
    "Hob Garnet", "Lucan Treadle", "Emeric Stroud", "Piers Noakes", "Silas Ruddock", "Kofi Larch", "Gideon Spry", "Matthias Crewe",
    "Ferris Dunnock", "Rafi Colley", "Eustace Bream", "Ned Tarrow", "Caspar Whin", "Yusuf Penhale", "Linus Gault", "Absalom Reed",
)
NAME_ENDINGS = ("fell", "gate", "mere", "wick", "hollow", "mark", "stone", "combe", "holt", "reach")
# Lands that so many decks have that they say nothing of any.
COMMON_LANDS = frozenset({
    "Command Tower", "Exotic Orchard", "Evolving Wilds", "Path of Ancestry", "Terramorphic Expanse", "Myriad Landscape",
    "Ash Barrens", "Reliquary Tower", "Rogue's Passage", "Opal Palace", "Rupture Spire", "Unclaimed Territory",
})
