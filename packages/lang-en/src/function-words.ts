import type { WordLists } from '@stylome/features-style';

// Model-labelled. The classes follow the function-word group of Deitrick et al. (2012).
export const functionWords: WordLists = {
  articles: 'a an the',
  'yes-no': 'yes no yeah yep yup nope nah ok okay',
  pronouns: `
    i me my mine myself we us our ours ourselves you your yours yourself yourselves
    he him his himself she her hers herself it its itself they them their theirs themselves
    this that these those who whom whose which what whoever whomever whichever whatever
    anybody anyone anything everybody everyone everything nobody none nothing somebody someone something
    one oneself all another any both each either neither few less little many more most much other others
    several some such`,
  auxiliaries: `
    be am is are was were been being have has had having do does did
    can cannot could may might must shall should will would ought need dare
    ain't aren't isn't wasn't weren't haven't hasn't hadn't don't doesn't didn't
    can't couldn't mightn't mustn't needn't shan't shouldn't won't wouldn't
    could've might've must've should've would've
    i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's he'll he'd she's she'll she'd
    it's it'll it'd they're they've they'll they'd that's that'll there's here's what's who's let's
    gonna wanna gotta`,
  conjunctions: `
    and or but nor so yet for after although as because before if lest once since than that though till
    unless until when whenever where whereas wherever whether while whilst how why
    however therefore thus hence moreover furthermore nevertheless otherwise`,
  interjections: `
    ah aha ahem alas argh aw aww bah boo bravo bye cheers congrats congratulations damn darn dang doh duh
    eek eh er ew gee geez goodbye goodness gosh ha haha hah heh hehe hello hey hi hm hmm hmmm hooray huh
    hurray jeez meh mm mmm oh ooh oops ouch ow phew please psst shh sigh sorry thanks ugh uh um umm well
    whew whoa whoops woo woohoo wow yay yikes yippee yo yuck yum`,
  adpositions: `
    aboard about above across after against ago along alongside amid amidst among amongst apart around as
    aside at atop away before behind below beneath beside besides between beyond by concerning considering
    despite down during except excluding following for from in including inside into like minus near
    notwithstanding of off on onto opposite out outside over past pending per plus regarding round since
    through throughout till to toward towards under underneath unlike until unto up upon versus via with
    within without worth`,
  'adverbs-and-particles': `
    not never always ever often sometimes again already still also too very quite rather really just only
    even almost enough here there now then maybe perhaps`,
};
