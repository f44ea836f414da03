"""Regular expressions for the English text around an essay.

They expect single spaces and straight quotes. They ignore letter case, so that a text in
capitals has the same body.
"""

import re
from functools import partial

_compile = partial(re.compile, flags=re.IGNORECASE | re.VERBOSE)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_YEAR = r"(?:1[5-9]|20)\d\d"
_DATE = rf"""(?:[a-z]{{3,6}}day,?\s)?(?:
    \d{{1,4}}[-/.](?:\d{{1,2}}|{_MONTH})[-/.]\d{{2,4}} | \d{{1,2}}/\d{{1,2}}
    | (?:{_DAY}\s(?:of\s)?{_MONTH} | {_MONTH}\s{_DAY})(?:\s?,?\s?{_YEAR})?
    | (?:{_MONTH}|spring|summer|fall|autumn|winter)(?:\s(?:term|semester))?,?\s{_YEAR})"""
# A word of a name. Function words are excluded, which is what separates a name from a sentence.
_NAME_WORD = r"""(?!(?:the|is|are|was|be|to|in|for|not|should|why|how|what|that|it|we|you|my|this
    |and|or|on|at|of|vs|with|can|has|have|said|says)\b)[^\W\d][\w.'-]*+"""
_NAME = rf"{_NAME_WORD}(?:,?\s{_NAME_WORD}){{0,3}}"
_CONTACT = rf"""[\w.+-]+@[\w.-]+ | \+?[\d(][\d\s().-]{{8,18}}\d
    | \d{{1,6}}\s(?:[\w.]+\s){{1,3}}(?:st|street|ave|avenue|rd|road|lane|drive|blvd)\b\.?
    | (?:{_NAME}\s?,?\s)?\d{{5,10}}"""
_SUBJECT = r"""(?:english|ela|history|writing|composition|comp|literature|lit|language|lang|rhetoric
    |civics|government|philosophy|science|biology|economics|psychology|sociology|social\sstudies)"""
_CLASS = rf"""(?:period|per\.?|block|hour|grade|year|class|form|section|room|group|homework|essay
        |assignment|draft|student|pupil|candidate|unit|week)\s?(?:no\.?\s|\#)?(?:\d+[a-z]?|[a-z])
    | \d+(?:st|nd|rd|th)\s(?:period|block|hour|grade)(?:\s{_SUBJECT})?
    | (?:(?:ap|ib|gcse|honou?rs|college|world|us|u\.s\.)\s)?{_SUBJECT}
      (?:\s(?:{_SUBJECT}|arts|class|hono?[ue]?rs|[iv]{{1,3}}|\d{{1,4}}[a-z]?(?:-\d+)?))*
    | (?!top\b)[a-z]{{2,4}}[\s-]?(?!{_YEAR})\d{{3,4}}[a-z]?(?:[-.]\d+)?(?:\s?[:\u2013-]\s.{{3,60}})?
"""
_INSTITUTION = rf"""(?:department|faculty|university|college|institute)\sof\s{_NAME}
    | {_NAME}\s(?:university|academy|(?:high|middle|secondary|primary|grammar)\sschool
      |(?:community|state)\scollege)"""
_HEADING_ITEM = rf"""(?:{_DATE}|{_CLASS}|{_CONTACT}|{_INSTITUTION}
    | (?:mrs?|ms|mx|miss|dr|prof|professor|teacher|instructor)\.?\s{_NAME})"""
_BYLINE = rf"(?:(?:essay|written|submitted|prepared)\s)?by\s?[:,]?\s(?P<name>{_NAME})"
_FIELD = r"""(?:(?:student|candidate|centre|full|teacher|course|due|submission)(?:'s)?\s)?
    (?:name|student|author|id|number|centre|date|due|class|course|module|period|teacher|instructor|tutor
    |professor|grade|school|subject|e-?mail|to|from|re|running\shead|submitted(?:\s(?:to|on))?
    |signed|signature)
    \s?:"""
#: A heading line that could not be a title.
HEADING_FIELD = _compile(
    rf"""(?:{_NAME}\s?[,|\u2013\u2014-]\s?)?{_HEADING_ITEM}
      (?:\s?[,;|/\u2013\u2014-]\s?{_HEADING_ITEM}){{1,4}}[.,]?
    | {_NAME}\s?[,|\u2013\u2014-]\s?(?=.*\d)(?:{_DATE}|{_CLASS})
    | (?:{_NAME}\s)?(?=.*20[1-9]\d|.*/){_DATE}
    | (?:{_NAME}\s)?cover\s?(?:sheet|page) | (?:student|pupil|candidate|period)\s\d+
    | (?!(?:school|class|grade|number)\s?:\s?(?:an?|the|why|is)\s){_FIELD}\S*(?:\s\S+){{0,12}}"""
)
#: A heading line that could also be a title, such as "World History".
HEADING_ITEM = _compile(rf"{_HEADING_ITEM}(?:\s{_HEADING_ITEM}){{0,2}}[.,]? | {_NAME}\s1")
BYLINE = _compile(_BYLINE)
NAME = _compile(rf"\[?{_NAME}\]?(?:\s\d{{1,10}}[a-z]?)?")
PROMPT = _compile(r"(?:(?:essay|writing)\s)?(?:prompt|assignment|instructions)\s?:")
#: A statement of authorship, as on a cover sheet.
DECLARATION = _compile(
    r"""(?:declaration:\s)?(?:i\s(?:hereby\s)?(?:declare|certify|confirm|affirm|pledge)
      |by\ssubmitting|on\smy\shonou?r)\b[^.]*
    (?:(?:is|as|entirely|solely)\smy\sown\s(?:original\s)?work
      |unauthori[sz]ed\s(?:aid|help|assistance))"""
)
POSTSCRIPT = _compile(r"p\.?\s?s\b")
GREETING = _compile(
    rf"""(?!.*\w\s\S*,\s.*\s.*[.!]$)  # A sentence follows the addressee.
      (?:dear|(?=.*[,:!.]$)(?:hello|hi|greetings|good\s(?:morning|afternoon|evening)))\b\s?,?
      (?:\s?(?:(?:of\s)?the\s|of\s|or\s|and\s|my\s)?{_NAME_WORD},?){{0,5}}\s?[,:;.!]?
    | to\swhom?\s(?:it|this)\smay\sconcern\s?[,:.]? | to\s(?:the\s)?{_NAME}\s?[,:]"""
)
_DOCUMENT = r"(?:essay|draft|version|response|piece|article|letter|argument|rewrite|revision)"
_INTERJECTION = r"""(?:sure(?:\sthing)?|certainly|of\scourse|absolutely|okay|ok|alright|got\sit
    |no\sproblem|great(?:\s(?:question|topic|choice))?|here\syou\sgo|chatgpt(?:\ssaid)?)"""
_EDIT_VERB = r"""(?:also\s)?(?:adjust|modify|edit|revise|tweak|change|expand|shorten|lengthen|adapt
    |add|make|tailor|customi[sz]e|personali[sz]e|rewrite|turn|convert|provide|include|help|write
    |format|create|give|simplify|suggest|draft|polish|proofread|generate|strengthen|refine)"""
_EDIT_OBJECT = r"""(?:version|citations|bibliography|works\scited|an\soutline|edits|revisions
    |more\sformal|the\svocabulary|word\s(?:count|limit))"""
#: The first and the last label of the user's turn in a copied chat.
USER_LABEL = _compile(r"you\ssaid:?")
CHATBOT_LABEL = _compile(r"(?:chatgpt|copilot|gemini)\ssaid:?")
#: The start of a sentence in which a chatbot introduces its essay.
CHATBOT_OPENING = _compile(
    rf"""[(*_]?(?:{_INTERJECTION}\s?[!,.:\u2013\u2014-]+\s?)*+(?:$
    | (?:(?:i'd|i\swould|i'm|i\sam)\s(?:be\s)?)?(?:happy|glad)\sto\s(?:help|write|assist)\b
    | i\scan\s(?:\w+\s)?(?:help\s(?:you\s)?with|do|write)\sthat
    | as\san\sai(?:\s(?:language\s)?(?:model|assistant))?,?\si\b
    | thought\sfor\s(?:\d+\s?(?:m|s|seconds?)\s?)+$
    | (?:here's|here\sis|below(?:\sis|,?\syou(?:'ll|\swill)\sfind)|the\sfollowing\sis
      |i(?:'ve|\shave)\s(?:written|drafted))\s
      (?:(?:an?|your|the)\s(?:\S+\s){{0,7}}{_DOCUMENT}\b[^:]*:?$
      | my\s(?:\S+\s){{0,3}}essay[^:]{{0,30}}:?$ | (?:what|one|an?)\s[^:]*:$))"""
)
#: The start of a sentence in which a chatbot offers more help.
CHATBOT_CLOSING = _compile(
    rf"""[(*_]?(?:(?:please|just)\s)?(?:
      let\sme\sknow\s(?:if|whether)\s(?:you(?:'d|\swould)?\s(?:like|want|need|prefer|have\sany)
        |there(?:'s|\sis)\sanything|i\s(?:can|should)|this\s(?:works|helps|meets))
    | let\sme\sknow\s(?:how\syou(?:'d|\swould)\slike|.*\bi\scan\s{_EDIT_VERB})
    | (?:would\syou\s(?:also\s)?like|(?:do\syou\s)?(?:want|need))\s
      (?:me\sto\s{_EDIT_VERB}|(?:it|this)\s(?:\S+\s){{0,3}}(?:shorter|longer)
        |any\s(?:\S+\s)?(?:changes|sources))\b
    | (?:would\syou|(?:do\syou\s)?(?:want|need)|if\syou\b.*\bi\scan|i\scan|let\sme\sknow)\b
      .*\b{_EDIT_OBJECT}\b
    | if\syou(?:'d|\swould)?\s(?:like|want|need|prefer|have\sany)\b.{{0,80}}
        (?:\bi\scan(?:\s{_EDIT_VERB}|(?:\salso)?:$)|let\sme\sknow|feel\sfree\sto\sask)
    | (?:i\scan|shall\si|should\si)\s{_EDIT_VERB}\s
      (?:citations|sources|the\s(?:tone|length|essay)|(?:it|this)\b.*(?:if\syou|\?$))
    | (?:i\s)?hope\s(?:this|that)\s(?:essay\s|draft\s)?(?:helps|is\shelpful|meets\syour\s\w+)
      (?:\s(?:you\s)?with\syour\s(?:assignment|homework|essay|project|class))?
      (?:[.!]|$|\s?[,\u2013\u2014-]\s?let)
    | feel\sfree\sto\s(?:ask|let\sme\sknow
      |{_EDIT_VERB}\s(?:it|this|any\w*|or|and|as|the\s(?:tone|length|essay|wording|examples))\b)
    | good\sluck\swith\syour\s(?:assignment|homework|essay)\W*$
    | is\sthere\sanything\selse\s(?:i\scan|you(?:'d|\swould)\slike)
    | (?:note:\s)?this\s(?:essay|draft)\sis\s(?:about|around|approximately|roughly)\s\d+\swords
    | note:\s(?:be\ssure\sto|remember\sto|please)\s(?:verify|fact-check|cite)\b
    | chatgpt\scan\smake\smistakes)"""
)
#: The start of a sentence that counts as a chatbot's only beside an opening or a closing.
CHATBOT_REMARK = _compile(
    rf"""(?:i\scan\s{_EDIT_VERB}|just\ssay\sthe\sword
    | i(?:'ve|\shave)?\s(?:also\s)?(?:kept|included|used|aimed|structured)
    | i(?:'d\sbe|'m|\sam|\swould\sbe)\s(?:happy|glad|here)\sto | (?:just\s)?let\sme\sknow
    | you\s(?:can|may\swant\sto)\s{_EDIT_VERB} | good\sluck | happy\swriting
    | check\simportant\sinfo
    | (?:it|(?:the|this)\s{_DOCUMENT})\s
      (?:covers|includes|argues|follows|focuses|presents|addresses))"""
)
VALEDICTION = _compile(
    rf"""(?:(?:yours|most|very)\s)?(?:s[ie]n?[cs][a-z]{{1,5}}l+e?y|faithfully|respectfully
      |cordially|(?:(?:with\s)?(?:kind|best|warm)(?:est)?\s)?regards|best\swishes|yours\struly)
      (?:\s(?:yours|submitted))?
      (?:\s?[,:;.!-]|\s{_NAME}|\s?[,:;-]\s?(?:(?:an?|the|your)\s)?{_NAME})?
    | (?:yours|best|all\sthe\sbest|cheers|warmly|love|from|signed|your\s{_NAME}|with\s\w+\srespect
      |with\s(?:respect|thanks|gratitude)|(?:many\s)?thanks|thank\syou)
      (?:\sfor\s(?:reading|your\s(?:time|consideration)))?\s?,(?:\s?{_NAME})?"""
)
SIGNATURE_LINE = _compile(
    rf"""{_BYLINE} | {_DATE} | {_CONTACT}
    | (?:name|date|student|author|signed)\s?:\s?\S+(?:\s\S+){{0,3}}
    | [-~\u2013\u2014]{{1,2}}\s?{_NAME}(?<!\.) | (?:{_NAME},\s)?(?=.*\d)(?:{_CLASS})
    | (?:grade|mark|score)\s?:\s?(?:[\d./%\s]+|[a-f][+-]?)
    | teacher(?:'s)?\s(?:comments?|feedback):.*
    | sent\sfrom\s(?:my\s)?{_NAME} | get\soutlook\sfor\s\w+ | the\send[.!]?"""
)
WORD_COUNT = _compile(
    r"""[(\[*_]*(?:(?:total\s|final\s)?(?:word\s?count|words|wc)(?:\s\(.{1,30}\))?\s?[:=\u2013-]?\s?
      (?:~|about\s|approx\w*\.?\s)?[\d,]+(?:\swords)?(?:\s\(.{1,30}\))?
    | (?:total:\s|~|about\s|approx\w*\.?\s)?[\d,]+\swords)[.)\]*_]*"""
)
PAGE_LABEL = _compile(
    rf"""(?:{_NAME}\s[|\u2013-]?\s?)?[(\[]?page\s\d+(?:\s?(?:of|/)\s?\d+)?[)\]]?
    | \d+\s\|\sp\s?a\s?g\s?e"""
)
PAGE_NUMBER = _compile(r"[-\u2013(\[]?\s?(\d{1,3})(?:\s?(?:of|/)\s?\d{1,3})?\s?[-\u2013)\]]?")
RUNNING_HEADER = _compile(
    r"(?!(?:reason|source|part|section|chapter|step|argument|point|example)\s)(\D{2,50})\s\d{1,3}"
)
SEPARATOR = _compile(r"(?:[-_*=~\u2013\u2014\u2500]\s?){2,} | ```\w*")
REFERENCES_TITLE = _compile(
    r"""[*_]*(?:(?:list\sof|selected|my)\s)?(?:works?\s(?:cited|consulted)|references?(?:\slist)?
    |bibliography|sources?(?:\s(?:cited|consulted))?|(?:sources|websites|links)\s(?:i\s)?used
    |citations?|(?:end|foot)?notes|literature\scited|further\sreading)
    (?:\spage|\s\((?:mla|apa)[^)]*\)|\s(?:and|&)\s(?:references|sources|further\sreading))?
    [*_]*\s?(?:[.:]?[*_]*$|:\s?(?P<entry>.+))"""
)
_URL = r"(?:https?://|www\.|doi:)\S+"
CITATION = _compile(
    rf"""<?{_URL}$ | (?:retrieved|accessed|available)\s(?:from|at|on|\d)
    | {_NAME},\s(?:[a-z]\.\s?-?){{1,3}}.*\b(?:{_YEAR}|n\.d\.)
    | (?:\[\d+\]\s)?(?:[a-z]\.\s){{1,3}}{_NAME},\s.*,\s(?:{_MONTH}\s)?{_YEAR}\.$
    | [^.()]{{3,80}}\.\s\((?:{_YEAR}[a-z]?|n\.d\.)(?:,[^)]*)?\)\.\s\w
    | (?:{_NAME_WORD},\s{_NAME}(?:,\s(?:and\s{_NAME}|et\sal\.))?(?<=\.)\s|")
      .*(?:,\s{_YEAR}(?:\.$|,\s(?:pp?\.|{_URL}))|\.\s(?:print|web)\.|{_URL}$)"""
)
#: What a bibliography entry has, and a sentence rarely does.
CITATION_DETAIL = _compile(
    rf"""{_URL} | \(\s?(?:{_YEAR}[a-z]?|n\.\s?d\.)[,)] | \b(?:pp?|vol|no)\.\s?\d
    | \bet\sal\b | \bibid\b
    | [,.]\s(?:{_DAY}\s)?(?:{_MONTH}\s)?{_YEAR}\s?(?:[.,;]|$) | \.\s?(?:com|org|gov|edu)\b"""
)
