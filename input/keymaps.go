package input

// keymap is what the three rows of letter keys type, from the top left, so an index is a position. A space
// stands for a dead key. The letters are those of xkeyboard-config 2.35, and for Korean those of m17n-db.
type keymap string

const (
	qwerty            keymap = "qwertyuiop[]asdfghjkl;'zxcvbnm,./"
	azerty            keymap = "azertyuiop^$qsdfghjklmùwxcvbn,;:!"
	dvorak            keymap = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz"
	dvorakShifted     keymap = `"<>pyfgcrl?+aoeuidhtns_:qjkxbmwvz`
	colemak           keymap = "qwfpgjluy;[]arstdhneio'zxcvbkm,./"
	qwertz            keymap = "qwertzuiopü+asdfghjklöäyxcvbnm,.-"
	hebrew            keymap = "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ."
	bulgarian         keymap = ",уеишщксдзц;ьяаожгтнвмчюйъэфхпрлб"
	serbian           keymap = "љњертзуиопшђасдфгхјклчћжџцвбнм,.-"
	macedonian        keymap = "љњертѕуиопшѓасдфгхјклчќзџцвбнм,./"
	mongolian         keymap = "фцужэнгшүзкъйыбөахролдпячёсмитьвю"
	russianPhonetic   keymap = "явертыуиопшщасдфгхйкл;'зьцжбнм,./"
	bulgarianPhonetic keymap = "явертъуиопшщасдфгхйкл;'зьцжбнм,./"
	armenianPhonetic  keymap = "քոերտըւիօպխծասդֆգհյկլ;՛զղցվբնմ,․/"
)

var (
	// layoutKeymaps is the keymaps of each Layout, in the order in which they are searched.
	layoutKeymaps = [...][]keymap{
		QWERTY:          {qwerty},
		AZERTY:          {azerty},
		Dvorak:          {dvorak, dvorakShifted},
		colemakLayout:   {colemak},
		hebrewLayout:    {hebrew},
		bulgarianLayout: {bulgarian},
		serbianLayout:   {serbian, macedonian},
		mongolianLayout: {mongolian},
		phoneticLayout:  {russianPhonetic, bulgarianPhonetic, armenianPhonetic},
	}

	// latinKeymaps can be recognised from the positions that a terminal reports.
	latinKeymaps = [...]keymap{qwerty, azerty, qwertz, dvorak, colemak}

	// nonLatinKeymaps can be recognised from their letters. Of those that share a letter, the first is assumed.
	nonLatinKeymaps = [...]keymap{
		"йцукенгшщзхъфывапролджэячсмитьбю.", // Russian, Kazakh and Kyrgyz
		"йцукенгшщзхїфівапролджєячсмитьбю.", // Ukrainian
		"йцукенгшўзх'фывапролджэячсмітьбю.", // Belarusian
		"йцукенгшўзхъфқвапролджэячсмитьбю.", // Uzbek
		"йқукенгшҳзхъфҷвапролджэячсмитӣбю.", // Tajik
		serbian, macedonian, mongolian, hebrew,
		";ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./", // Greek
		"ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ", // Arabic
		"ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو./", // Persian
		"قوعرتےءیہپ][اسدفگحجکل؛'زشچطبنم،۔/", // Urdu
		"ճփբսմուկըթծցջվգեանիտհպրժդչյզլքխշռ", // Armenian
		"ქწერტყუიოპ[]ასდფგჰჯკლ;'ზხცვბნმ,./", // Georgian
		"ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ", // Thai
		"ົໄຳພະິີຣນຍບລັຫກດເ້່າສວງຜປແອຶືທມໃຝ", // Lao
		"ឆឹេរតយុិោផៀឪាសដថងហ្កលើ់ឋខចវបនម៼។៊", // Khmer
		"ဆတနမအပကငသစဟဩေျိ်ါ့ြုူး'ဖထခလဘညာ,./", // Burmese
		"ौैाीूबहगदजड़ोे्िुपरकतचटॆंमनवलस,.य", // Hindi (InScript)
		"ঙযডপটচজহগড়[]ৃুিব্াকতদ;'ঁোেরনসম,./", // Bengali
		"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ[]ㅁㄴㅇㄹㅎㅗㅓㅏㅣ;'ㅋㅌㅊㅍㅠㅜㅡ,./", // Korean (two-set)
	}
)
