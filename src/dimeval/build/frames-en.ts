/** As `CHINESE_FRAMES`. An underscore in a value is a space. */
export const ENGLISH_FRAMES: readonly string[] = `
The {suspension bridge|viaduct|causeway}, opened in {1998|2009|2021}, has a length of <300..4200 metres,m,feet>.
The distance between the two {towns|depots|ferry ports} is <12..480 km,miles,kilometres>, and the trip lasts <2..9 hours>.
{Her|His} medical record gives a height of <152..196 cm,centimetres> and a body mass of <48.0..96.0 kg,kilograms>.
Each of the {40|120|300} {steel sheets|glass panes} has a thickness of <1.5..12.0 mm,millimetres>.
The {camp|observatory} lies at an altitude of <2100..4800 metres,m>, where the night temperature falls to <-25..-2 °C>.
The {laser|diode} emits at a wavelength of <405..980 nm,nanometres> with an output power of <5..500 mW,milliwatts>.
The {ladder|canoe|beam} is <twelve,fourteen,sixteen,twenty feet> long.
The {park|campus|vineyard} covers an area of <12..860 hectares,acres>, of which <18..65 %> is woodland.
{Flat 4B|The gallery|The workshop} has a floor area of <56..240 square metres,m²> and a ceiling height of <2.7..4.5 m,metres>.
The {county|island|reserve} has an area of <120..3900 square kilometres,square miles,km²> and {6|11|14} villages.
The {wire|cable core} has a cross-sectional area of <1.5,2.5,4,6,10 mm²> and carries a current of up to <15..80 amperes,amps>.
The {KD-210|BX7} {fridge|freezer} has an inner volume of <120..620 litres,L> and runs on a supply voltage of <110,230 volts,V>.
The {nurse|chemist} measured out a volume of <5..250 mL,millilitres> of {saline|distilled water}.
The reservoir holds a volume of <1.2_million,8.6_million,35_million,2_billion cubic metres> behind a dam <24..138 metres> high.
The {lorry|barge} carries a load with a mass of <8.0..45.0 tonnes> and is due on {12 March|5 November}.
The mass of the active ingredient in each of the {12|24|36} tablets is <5..500 mg,milligrams>.
The {M20|Z5} {headset|watch} has a mass of only <18..95 grams,g> and costs <29..399 dollars,euros>.
The {concert|operation|final} lasted <45..170 minutes> and involved {12|30|45} people.
{He|She} finished {2nd|3rd|5th} in a time of <10.20..58.00 seconds>.
Let the {dough|tea|sample} rest for a period of <5-10,10-15,20_to_30,30_to_45 minutes> before going on.
With firmware {2.4.1|3.0.7}, the response time of the {server|sensor} is under <2..90 ms,milliseconds>.
The {express|night train} reaches a top speed of <90..320 km/h,mph> on a journey lasting <2.5..9.0 hours>.
Near the centre of the {storm|cyclone} the wind speed was <18..62 m/s,metres per second> and the air pressure <915..995 hPa>.
The speed of sound in this {alloy|liquid} is about <1200..5900 m/s,metres per second>.
The {trolley|sledge|lift} starts from rest with an acceleration of <0.4..4.8 m/s²>.
On this {planet|moon}, whose radius is <1700..7000 km>, the acceleration of free fall is <1.2..11.5 m/s²>.
Heat the {oven|kiln} to a temperature of <160..450 °C,°F> and hold it there for <8..40 minutes>.
At {2 am|4 am} the {child|patient} had a temperature of <37.5..39.9 °C,degrees Celsius>.
The {alloy|sample} becomes a superconductor below a temperature of <4..92 K,kelvins>.
The {spring balance|load cell} shows that the force on the rope is <2.5..480.0 newtons,N>.
The {YF-9|upper-stage} engine gives a thrust of <60..1200 kN,kilonewtons> during a burn that lasts <90..480 seconds>.
A friction force of <6..240 N,newtons> acts on a {crate|sledge} whose mass is <10..80 kg>.
Keep the pressure in the {tyres|tank} at about <180..320 kPa,kilopascals>, and check it before every trip.
The {C40|test} concrete showed a compressive strength of <40.0..58.0 MPa,megapascals> after curing for <7,14,28 days>.
The {doctor|nurse} recorded a systolic pressure of <96..168 mmHg>.
One portion of {curry|granola} supplies <180..920 kcal,kilocalories> of energy, <20..55 %> of it from fat.
For the {crane|pump|motor}, the work done is <150..9800 joules,J>.
In {July 2023|March} the {factory|office block} used <1200..96000 kWh,kilowatt-hours> of electrical energy, down <1.5..12.0 %>.
The {XQ-80|HT2} {kettle|heater} has a rated power of <800..3000 watts,W> and a warranty that lasts <2,3,5 years>.
The {24|60|150} turbines of the wind farm have a combined peak power of <30..600 MW,megawatts>.
The {station|beacon} transmits on a frequency of <87.5..439.0 MHz,megahertz> over a radius of <3..60 km,miles>.
The {tuning fork|string} vibrates at a frequency of <196..880 Hz,hertz>.
The {R5-7600|T310} processor has a clock frequency of <1.8..5.2 GHz,gigahertz> and <4,8,16,32 MB> of cache.
The {alloy|ore|ceramic} has a density of <2.30..8.90 g/cm³> and a melting point near <650..1900 °C>.
The density of the {oil|timber} was found to be <520..930 kg/m³,kilograms per cubic metre>.
On {18 July|2 May} the river's flow rate peaked at <120..9800 m³/s,cubic metres per second>, with a depth of <2.0..14.0 m>.
The {pump|shower head} delivers water at a volume flow rate of <6..90 L/min,litres per minute>.
The ammeter shows a current of <0.20..2.80 amperes,amps> through the {lamp|coil}.
On standby the {module|chip} draws a current of <2..85 mA,milliamps> at a voltage of <1.8,3.3,5 V,volts>.
The {new|northern} power line is <12..380 km> long and works at a voltage of <33,110,275,400 kV,kilovolts>.
The voltage across the {battery|capacitor} is <1.5..48.0 volts,V>.
Resistor {R1|R2|R7} has a resistance of <10..820 ohms,Ω> and a tolerance of <1,2,5 %>.
The resistance of the {winding|thermistor} is <1.2..68.0 kΩ>.
An electric charge of <2..360 coulombs> passes through the {wire|cell}.
{C3|The filter capacitor} has a capacitance of <10..470 μF,microfarads> and a voltage rating of <16,25,50 V>.
The inductance of the {choke|coil} is <1.2..68.0 mH>.
The magnetic flux density at the centre of the {scanner|magnet} is <1.2..3.0 teslas>.
The amount of substance of the {salt|chalk} in the beaker is <0.05..2.50 mol>.
The {acid|buffer} has a molar concentration of <0.05..2.00 mol/L> and a volume of <50,100,250,500 mL>.
The molar mass of the {gas|compound} is <16..180 g/mol,grams per mole>.
The illuminance on a {desk|workbench} should be at least <300..2000 lux>.
The {P27|U32} monitor has a peak luminance of <250..1600 cd/m²> and a refresh rate of <60,120,144 Hz>.
The specific heat capacity of the {liquid|metal} is <380..4200 J/(kg·K)>.
The {panel|brick} is <20..120 mm> thick and has a thermal conductivity of <0.03..0.85 W/(m·K)>.
At noon the solar irradiance is about <600..1050 W/m²,watts per square metre>.
Tighten the {bolts|wheel nuts} to a torque of <25..420 N·m,newton metres>.
The {oil|syrup} has a dynamic viscosity of <0.05..9.50 Pa·s> at a temperature of <20,25,40 °C>.
The {drive|memory card} stores <64,128,256,512 GB> and reads at up to <90..560 MB/s>.
Sales in the {3rd quarter|first half} rose by <2.0..35.0 %,percent> to <2.4_million,85_million,1.3_billion euros,dollars>.
The {8050A|LX-3T|ZK-12V} went on sale in {June 2019|March 2022}, and {800|3800|12000} have been sold.
Some {260|1400|3200} athletes entered the {5th|12th} games, which open in Hall {2|5} at {9 am|3 pm}.
`
  .trim()
  .split("\n");
