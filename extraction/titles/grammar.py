"""Closed word classes and the kinds of noun that the parser tells apart. Nouns are singular."""

from extraction.titles.words import word_set

ARTICLES = word_set("the a an")
DETERMINERS = ARTICLES | word_set("these those this my our your his her their its some every each any all")
CONJUNCTIONS = word_set("and & or / +")
PREPOSITIONS = word_set("""
    about above according across after against along among amid around as at before behind below besides between beyond
    by despite during except excluding for from in including inside instead into like near of on onto outside over per
    since than through throughout to toward towards under until versus via vs vs. with within without worth
""")
AUXILIARIES = word_set("""
    is are was were be been am has have had do does did can could will would should shall might must isn't aren't
    can't won't don't doesn't didn't shouldn't wouldn't couldn't dont cant wont
""")
PRONOUNS = word_set("""
    i you we they he she me them everyone everybody anyone nobody no-one you'll you've you're you'd i've i'm i'd i'll
    we've we're we'd we'll they're they'll
""")
CLAUSE_OPENERS = word_set("that which who whom whose where when why how what if because while but so that'll who've")
TRAILING_ADVERBS = word_set("""
    ever now right today please yet still just only not never always already currently actually really here there alive
    worldwide globally available similar other
""")
# After a plural these begin what a list says of its items: "... that will make you smile".
LIST_CLAUSE_OPENERS = word_set("that who you you'll every everyone only that'll")
# What ends a noun phrase wherever it stands.
PHRASE_ENDS = PREPOSITIONS | AUXILIARIES | PRONOUNS | CLAUSE_OPENERS | DETERMINERS
INTENSIFIERS = word_set("""
    very absolute absolutely super really truly insanely incredibly ridiculously seriously totally surprisingly
    amazingly extremely highly actually genuinely utterly shockingly
""")

# Nouns that name the items of an article, so that a number before them is a count wherever it stands.
LIST_NOUNS = word_set("""
    tip way reason thing step idea trick hack fact sign lesson mistake myth secret example benefit strategy rule habit
    question takeaway trend alternative method technique principle type kind tactic quote recipe exercise pick
    prediction practice advantage disadvantage use insight truth misconception pitfall tool place factor essential
""")
# List nouns that never modify another noun: what follows them is a clause ("ways meditation can help").
CLAUSE_NOUNS = word_set("""
    way reason thing sign time lesson mistake tip step fact question myth secret trend habit trick truth lie rule
""")
# These say nothing of the topic, which another segment of the title then supplies.
PICK_NOUNS = word_set("pick choice recommendation favorite favourite")
# These do the same only when they stand alone, unlike in "language models".
PLACEHOLDER_NOUNS = PICK_NOUNS | word_set("option list ranking review model")
ASSESSED = word_set("tested reviewed compared ranked")
# These need their "in ..." to mean anything: "trends in photography".
TOPIC_NOUNS = word_set("""
    trend application career job innovation development advance breakthrough challenge issue use case topic concept
""")
RIVAL_NOUNS = word_set("alternative competitor replacement substitute rival")
# Plurals that often modify another noun: "sports cars".
MODIFYING_PLURALS = word_set("""
    sports sales arts kids news windows games savings communications operations systems services mens womens girls boys
    ladies drinks weapons earnings rights materials parts jobs skills awards series clothes analytics electronics
    graphics logistics robotics economics physics mathematics resources relations wars teams docs sheets ads maps
""")
# Counted without a plural ending.
MASS_NOUNS = word_set("""
    software hardware equipment gear furniture series species fish sheep deer aircraft anime manga advice music food
    people police staff offspring cattle media data trivia jeans tights pajamas pyjamas goggles scissors pliers
    binoculars clothes electronics basics moose pokemon emoji
""")
# A number before one of these measures something.
UNITS = word_set("""
    second minute min hour hrs day night week month year yr decade century season inch in. ft foot feet yard mile km
    kilometer kilometre meter metre cm mm acre oz ounce lb pound kg kilo gram ton tonne liter litre ml gallon quart qt
    cup gb tb mb hz watt volt amp mph degree percent pct cent dollar buck euro rupee yen usd eur gbp lakh crore million
    billion trillion thousand bn calorie count point pack piece pc pg page bit x am pm a.m. p.m. k
""")
# After one of these a number is a label: "episode 43".
LABELS = word_set("""
    part pt pt. chapter episode ep season volume vol issue page no no. number day week step level grade version gen
    series phase round game class size model act section rule lesson route formula fortune windows iphone android ios
    under over age aged
""")
# Verbs with which a writer presents a list: "we tested 6 ...".
PRESENTING_VERBS = word_set("""
    be test try review compare rank rate reveal share debunk bust meet discover explore check learn read watch see
    know follow avoid use find pick recommend list present introduce show give name suggest consider compile
    explain understand master visit taste ask want need tell here here's love
""")
# A nationality before one of these says where they are ("Canadian cities"), not what kind ("Italian recipes").
LOCATED_NOUNS = word_set("""
    city town village state county province region island lake river mountain peak park beach airport port stadium
    building skyscraper bridge university college school hospital company firm bank publisher manufacturer retailer
    airline startup employer billionaire president newspaper country destination museum castle club
""")
# What follows one of these and "in" is a place, even if it is made of ordinary words: "hotels in little rock".
VENUE_NOUNS = word_set("""
    restaurant hotel bar pub cafe shop store park beach trail hike museum attraction neighborhood neighbourhood suburb
    building skyscraper town village city lake mountain river hospital dentist plumber mover gym apartment
""")
# "Cracks the top 10" and "a top 5 finish" speak of a place in someone else's ranking.
PLACING_WORDS = word_set("""
    in into among from outside inside crack cracks cracked enter enters entered makes made reach reaches reached hits
    ranks ranked named earns earned lands joins misses secures tops topped leads
""")
PLACING_PHRASES = word_set("""
    one_of out_of returns_to return_to climbs_to rises_to jumps_to moves_to advances_to named_to added_to spot_on
    place_on spot_in place_in climbs_into breaks_into moves_into
""")
PLACINGS = word_set("finish spot ranking win pick matchup showdown clash seed hit single debut team recruit prospect")
# These only attach a time or a place; the open-ended ones change what a time means.
PLAIN_PREPOSITIONS = word_set("in of for from on at during across around near throughout within")
OPEN_ENDED = word_set("since before after until")
