// A small UM6845R, written apart from rtl/ and in plain Verilog, to show how to bring your own CRTC.
// suite.toml lists what it leaves out.
module um6845r (
    input             CLOCK,
    input             CLKEN,
    input             nRESET,
    input             ENABLE,
    input             nCS,
    input             R_nW,
    input             RS,
    input      [7:0]  DI,
    output reg [7:0]  DO,
    output reg        VSYNC,
    output reg        HSYNC,
    output            DE,
    output reg [13:0] MA,
    output     [4:0]  RA
);
    reg [4:0] address;
    reg [7:0] h_total, h_displayed, h_sync_position;
    reg [3:0] h_sync_width;
    reg [6:0] v_total, v_displayed, v_sync_position;
    reg [4:0] v_adjust, last_raster;
    reg [13:0] start, cursor;

    reg [7:0] column;
    reg [6:0] row;
    reg [4:0] raster, adjust_count;
    reg [3:0] h_sync_count, v_sync_count;
    reg [13:0] row_start;
    reg adjusting, at_v_sync_row, h_on, v_on, in_border, reloading;

    wire at_border = column == h_displayed;
    assign RA = raster;
    assign DE = h_on && !at_border && v_on && v_displayed != 0;

    // Where the counters go next.
    wire line_ends = column == h_total;
    wire last_of_row = raster == last_raster;
    wire rows_done = last_of_row && row == v_total;
    wire frame_ends = line_ends && (adjusting ? adjust_count + 5'd1 == v_adjust : rows_done && v_adjust == 0);
    wire [7:0] next_column = line_ends ? 8'd0 : column + 8'd1;
    wire [4:0] next_raster = !line_ends ? raster : frame_ends || last_of_row ? 5'd0 : raster + 5'd1;
    wire [6:0] next_row = frame_ends ? 7'd0 : line_ends && last_of_row ? row + 7'd1 : row;

    wire saves_row = at_border && last_of_row;
    wire stops_reloading = saves_row || (line_ends && last_of_row && h_displayed > h_total);
    wire next_reloading = (line_ends && next_row == 0) || (reloading && !stops_reloading);
    wire [13:0] next_row_start = saves_row ? MA : row_start;
    wire [13:0] next_ma = !line_ends ? MA + 14'd1 : next_reloading ? start : next_row_start;

    wire next_h_on = (h_on && !at_border) || next_column == 0;
    wire next_v_on = (next_row != v_displayed || row == v_displayed) && (v_on || frame_ends);
    wire v_sync_goes_on = VSYNC && !(line_ends && v_sync_count == 15);
    wire v_sync_starts = line_ends && next_row == v_sync_position && !at_v_sync_row && !v_sync_goes_on;

    always @(posedge CLOCK) begin
        if (!nRESET) begin
            {column, row, raster, adjust_count, MA, row_start} <= 0;
            {adjusting, at_v_sync_row, h_on, v_on, in_border, reloading, VSYNC, HSYNC} <= 0;
        end else if (CLKEN) begin
            {column, raster, row, MA} <= {next_column, next_raster, next_row, next_ma};
            {h_on, v_on} <= {next_h_on, next_v_on};
            {row_start, reloading} <= {next_row_start, next_reloading};

            h_sync_count <= HSYNC ? h_sync_count + 4'd1 : 4'd0;
            HSYNC <= h_sync_width != 0 && (HSYNC ? h_sync_count + 4'd1 != h_sync_width : next_column == h_sync_position);

            VSYNC <= v_sync_goes_on || v_sync_starts;
            if (line_ends) begin
                v_sync_count <= v_sync_starts ? 4'd0 : v_sync_count + 4'd1;
                at_v_sync_row <= next_row == v_sync_position;
                adjusting <= (adjusting || rows_done) && !frame_ends;
                adjust_count <= adjusting ? adjust_count + 5'd1 : 5'd0;
                in_border <= !next_v_on;
            end
        end else if (ENABLE && !nCS && !R_nW) begin
            if (!RS) address <= DI[4:0];
            else case (address)
                0: h_total <= DI;
                1: h_displayed <= DI;
                2: h_sync_position <= DI;
                3: h_sync_width <= DI[3:0];
                4: v_total <= DI[6:0];
                5: v_adjust <= DI[4:0];
                6: begin
                    v_displayed <= DI[6:0];
                    if (row != v_displayed && row == DI[6:0]) v_on <= 0;
                end
                7: begin
                    v_sync_position <= DI[6:0];
                    at_v_sync_row <= row == DI[6:0];
                    if (row == DI[6:0] && !at_v_sync_row && !VSYNC) {VSYNC, v_sync_count} <= 5'b10000;
                end
                9: last_raster <= DI[4:0];
                12: start[13:8] <= DI[5:0];
                13: start[7:0] <= DI;
                14: cursor[13:8] <= DI[5:0];
                15: cursor[7:0] <= DI;
                default: ;
            endcase
        end
    end

    always @* begin
        if (nCS || !R_nW) DO = 8'hff;
        else if (!RS) DO = {2'b00, in_border, 5'b00000};
        else DO = address == 14 ? {2'b00, cursor[13:8]} : address == 15 ? cursor[7:0] : {8{address == 31}};
    end
endmodule
