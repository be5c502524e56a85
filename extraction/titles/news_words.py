"""The words that mark a news headline. Nouns are singular and verbs are in their base form."""

from extraction.titles.words import word_set

# Who and what the news counts.
SUBJECTS = word_set("""
    person man woman child kid teen teenager boy girl student officer cop soldier troop worker suspect victim migrant
    passenger firefighter civilian resident tourist hiker driver inmate member employee official senator lawmaker
    republican democrat brother sister family patient protester militant hostage journalist other body death case
    fisherman sailor deputy candidate judge executive minister general commander friend player american juror marine
    miner climber pilot prisoner detainee refugee rebel gunman insurgent pirate policeman guard agent activist
    diplomat aide leader mp councillor governor mayor justice director boss banker doctor nurse teacher scientist
    astronaut pupil youth baby peacekeeper police staff briton national citizen survivor defendant bidder rival seed
    state country nation city county town village council government party union firm company bank insurer airline
    school college university hospital factory plant store home house road flight plane jet ship warship boat train
    job arrest fire blast explosion bomb attack earthquake quake crash shooting study poll lawsuit bill bid goal car
    vehicle truck bus business club team economy agency nominee rescuer villager pilgrim inspector prison utility
    carmaker automaker
""")
# What happens to them.
EVENTS = word_set("""
    kill injure hurt wound die arrest charge shoot stab rescue trap evacuate displace hospitalize hospitalise sentence
    indict convict accuse detain jail sue fire lay recall destroy damage seize steal fear cancel delay close shut
    suspend fine drown crash collide strike hit face plead escape flee resign sicken infect burn deport execute abduct
    kidnap attack vote dismiss expel derail collapse strand involve win fail quit sink hold report confirm warn launch
    file join vie seek urge reach withdraw ground raid probe block swear abandon acquit agree reject deny oppose
    protest demand merge resume survive perish explode capsize crush murder slay hang behead appoint elect nominate
    oust sack evict quarantine pledge settle surrender testify appeal admit allege investigate threaten halt reopen
    clash defect vanish disappear imprison pardon honor honour induct free release vandalize vandalise disrupt
    shortlist cite recover sign approve ambush slate
""")
STATES = word_set("""
    dead missing hurt homeless ill sick unaccounted guilty shot at_large at_risk on_trial in_court in_custody
    in_hospital in_critical under_investigation under_arrest without_power
""")
# A headline's future: "500 jobs to go".
PLANS = word_set("""
    close shut merge go face stand resign retire quit appear receive pay lose reopen open compete vie contest step be
    get undergo
""")
# Counted, these are an event with no verb: "25 arrests at march".
INCIDENTS = word_set("arrest death fatality casualty layoff")
# These may follow the bare number, where they look like a noun or an adjective: "4 face charges".
SAID_OF_A_NUMBER = word_set(
    "die win plead seek vie quit flee survive killed injured arrested charged face_charges face_trial"
)
# These as often describe the items of a list, or what they tell: "10 animals found in Peru", "12 chefs share a tip".
DESCRIBING = word_set("""
    test try review compare rank rate reveal share debunk bust explain describe confess answer tell recommend love
    swear inspire base make design guarantee prove know use find catch spot reimagine recreate illustrate write define
    wear look dress draw imagine pack fill build suit need want wish hate show capture curate choose host craft tailor
    link feature react respond
""")
LIST_IDIOMS = word_set("""
    open_up speak_out weigh_in sound_off get_real get_honest get_candid talk_about asked_about gone_wrong set_in
    set_to sum_up known_for made_with made_from safe_for fit_for
""")
TOPICS = word_set("""
    police court trial jury judge prosecutor prison jail custody charge arrest murder killing stabbing shooting
    assault robbery burglary theft heist fraud bribery scandal plot probe inquiry investigation lawsuit suit raid riot
    protest clash attack ambush bomb bombing blast explosion airstrike gunfire crash collision wreck accident blaze
    fire wildfire flood landslide avalanche quake earthquake storm tornado outbreak death dead victim toll injury
    election ballot vote senate congress parliament council board government ministry minister mayor governor talks
    treaty pact sanction ban strike layoff merger takeover bankruptcy funding after amid over against settlement
    closure violation reform flooding grave rubble wreckage hostage ceasefire coalition parole verdict appeal
""")
SOURCING = word_set("say says said warn warns finds claims reports")
# A list's title chats, where a headline reports.
CHATTY = word_set("they they're too so just totally actually really perfectly literally definitely")
